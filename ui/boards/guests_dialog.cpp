#include "ui/boards/guests_dialog.h"

#include "ui/words.h"

#include <QDialogButtonBox>
#include <QFormLayout>

namespace hostler::ui {

GuestsDialog::GuestsDialog(QWidget *parent, Session &session, const BoardStatus &board)
    : QDialog(parent)
    , m_session(session)
    , m_board(board.id)
{
    setWindowTitle(tr("Guests on %1").arg(headline(board.name, 60)));
    const auto take = std::bind_front(&GuestsDialog::take, this);
    auto *form = new QFormLayout;
    form->addRow(tr("Member"), m_person);
    connect(m_person, &ChoiceBox::chosen, this, &GuestsDialog::showRule);
    for (const GuestScope scope : {GuestScope::TheirAgents, GuestScope::MyAgents}) {
        ChoiceBox *box = m_policies[scope] = new ChoiceBox(ChoiceBox::Typing::No);
        form->addRow(scope == GuestScope::TheirAgents ? tr("Their agents") : tr("Your agents, when they ask"), box);
        connect(box, &ChoiceBox::chosen, this, [this, scope, box, take] {
            m_session.engine.call(
                api::SetGuestRule{{m_board}, m_person->value(), scope, fromName<GuestPolicy>(box->value())}, this,
                take);
        });
    }
    auto *buttons = new QDialogButtonBox;
    buttons->addButton(button(tr("Close"), this, [this] { reject(); }), QDialogButtonBox::RejectRole);

    auto *column = new QVBoxLayout(this);
    column->setSpacing(10);
    column->addWidget(new Label(tr("A confined run cannot read your files or use your credentials. It does use the "
                                   "network and the AI tool's login. A trusted run can do all that you can.")));
    column->addLayout(form);
    column->addWidget(m_problem);
    column->addWidget(buttons);
    session.engine.call(api::ListGuestRules{{m_board}}, this, take);
}

QString GuestsDialog::labelOf(GuestPolicy policy)
{
    switch (policy) {
    case GuestPolicy::Trust: return tr("Trust");
    case GuestPolicy::Confine: return tr("Confine");
    case GuestPolicy::Ask: return tr("Ask me each time");
    case GuestPolicy::Refuse: return tr("Refuse");
    }
    Q_UNREACHABLE();
}

void GuestsDialog::take(const Result<api::GuestRules> &listed)
{
    if (!listed) {
        m_problem->sayError(listed.error());
        return showRule();
    }
    m_rules = listed->items;
    m_problem->say(Mark::Attention, listed->obstacle.text().isEmpty()
                                        ? QString()
                                        : tr("This machine cannot confine a run, so you are asked instead. %1")
                                              .arg(Words::phrase(listed->obstacle)));
    std::vector<ChoiceBox::Choice> people;
    people.reserve(m_rules.size());
    for (const GuestRule &rule : m_rules)
        people.push_back({.label = rule.person.isEmpty() ? tr("Everyone") : rule.name, .value = rule.person});
    m_person->setChoices(people);
    m_person->setCurrentIndex(std::max(m_person->currentIndex(), 0));
    showRule();
}

void GuestsDialog::showRule()
{
    const auto rule = std::ranges::find(m_rules, m_person->value(), &GuestRule::person);
    if (rule == m_rules.end())
        return;
    for (const auto &[scope, box] : m_policies) {
        const GuestPolicy general = m_rules.front().of(scope).value_or(defaultPolicyOf(scope));
        std::vector<ChoiceBox::Choice> choices;
        if (!rule->person.isEmpty())
            choices.push_back({.label = tr("As everyone: %1").arg(labelOf(general))});
        for (const auto &policy : namesOf(GuestPolicy{}))
            choices.push_back({.label = labelOf(policy.value), .value = policy.name});
        box->setChoices(choices);
        const std::optional<GuestPolicy> own = rule->person.isEmpty() ? general : rule->of(scope);
        box->setValue(own ? nameOf(*own) : QString());
    }
}

} // namespace hostler::ui
