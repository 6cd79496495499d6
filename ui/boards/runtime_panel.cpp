#include "ui/boards/runtime_panel.h"

#include "ui/update_box.h"
#include "ui/widgets/question.h"
#include "ui/words.h"

#include <QRadioButton>

namespace hostler::ui {
namespace {

constexpr std::size_t kGuestsNamed = 12;

} // namespace

RuntimePanel::RuntimePanel(Session &session)
    : m_session(session)
    , m_private(new QRadioButton(Words::visibility(Visibility::Private)))
    , m_public(new QRadioButton(Words::visibility(Visibility::Public)))
{
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(14, 12, 14, 12);
    column->addWidget(m_name);
    column->addWidget(m_facts);
    column->addWidget(m_hold);
    QHBoxLayout *toggle = row({m_private, m_public, m_meaning});
    toggle->setSpacing(14);
    column->addLayout(toggle);
    column->addWidget(m_problem);
    column->addWidget(m_update = new UpdateBox(session));
    for (QRadioButton *choice : {m_private, m_public}) {
        connect(choice, &QRadioButton::clicked, this, [this, choice] {
            // It shows what the server has, not what was asked for.
            showVisibility();
            if (!choice->isChecked())
                choice == m_public ? askToGoPublic() : askToGoPrivate();
        });
    }
}

void RuntimePanel::showRuntime(const RuntimeView &runtime, const std::vector<Hold> &holds)
{
    if (std::exchange(m_runtime, runtime).id != runtime.id)
        m_problem->hide();
    m_name->setText(headline(runtime.name, 160));
    const QString tool = Words::toolIn(m_session.status(), runtime.tool).name + u' ' + runtime.version;
    const bool isShared = m_session.kindOf(runtime.board) == BoardKind::Multica;
    m_facts->setText(
        isShared ? tr("%1 on %2, owned by %3").arg(headline(tool, 80), headline(runtime.machine, 80), runtime.owner)
                 : tr("%1 on this machine, for a Griglia application").arg(headline(tool, 80)));
    for (QWidget *ofToggle : std::initializer_list<QWidget *>{m_private, m_public, m_meaning})
        ofToggle->setVisible(isShared);
    m_update->setVisible(runtime.isHere && m_session.status().update.stage != UpdateStage::NoFeed);
    QStringList reasons;
    if (!runtime.problem.isEmpty())
        reasons << tr("Its machine does not offer it: %1").arg(runtime.problem);
    for (const Hold &hold : holds)
        reasons << Words::hold(hold, m_session.status());
    m_hold->say(Mark::Paused, reasons.join(u'\n'));
    showVisibility();
}

void RuntimePanel::showVisibility()
{
    const bool isPublic = m_runtime.visibility == Visibility::Public;
    (isPublic ? m_public : m_private)->setChecked(true);
    m_meaning->setText(!m_runtime.isMine
                           ? tr("Only its owner, %1, can change who may use it.").arg(Words::shortName(m_runtime.owner))
                       : isPublic ? tr("Any member of the workspace can create agents on it.")
                                  : tr("Only you can create agents on it."));
    for (QRadioButton *choice : {m_private, m_public}) {
        choice->setEnabled(m_runtime.isMine);
        choice->setAccessibleDescription(m_meaning->text());
    }
}

void RuntimePanel::askToGoPublic()
{
    const QStringList paragraphs{
        tr("Any member of %1 will be able to create agents on “%2”.")
            .arg(m_session.boardName(m_runtime.board), headline(m_runtime.name, 100)),
        tr("Their agents run on %1 and use your AI subscription. One that is not confined runs as you, and can read "
           "and change your files and credentials.")
            .arg(headline(m_runtime.machine, 80)),
        m_runtime.isHere ? tr("Hostler confines each such run, or asks you where it cannot. The board's Guests button "
                              "changes that.")
                         : tr("That is another machine. Unless it runs Hostler, they are not confined, nobody is asked "
                              "first, and they have your rights on the server.")};
    Question::ask(this, tr("Make it public in the workspace?"), paragraphs.join("\n\n"),
                  {{.text = tr("Make it public"),
                    .action = [this, runtime = m_runtime] { setVisibility(runtime, Visibility::Public); }}});
}

void RuntimePanel::askToGoPrivate()
{
    const auto ask = [this, runtime = m_runtime](const Result<api::Items<GuestAgent>> &guests) {
        if (!guests)
            return m_problem->sayError(guests.error());
        QStringList lines{guests->items.empty() ? tr("No agent of another member that you can see is bound to it.")
                                                : tr("These agents of others stay bound to it, and still get tasks:")};
        for (const GuestAgent &guest : guests->items) {
            if (lines.size() <= qsizetype(kGuestsNamed))
                lines << tr("%1, of %2").arg(guest.name, guest.owner);
        }
        if (guests->items.size() > kGuestsNamed)
            lines << tr("and %n more", nullptr, int(guests->items.size() - kGuestsNamed));
        const QStringList paragraphs{
            tr("Only you will be able to create agents on “%1”.").arg(headline(runtime.name, 100)),
            lines.join("\n  • "),
            tr("Unless you are an admin, the server hides the private agents of others from you. Those stay bound "
               "too.")};
        Question::ask(this, tr("Make it private?"), paragraphs.join("\n\n"),
                      {{.text = tr("Make it private"),
                        .action = [this, runtime] { setVisibility(runtime, Visibility::Private); }}});
    };
    m_session.engine.call(api::ListGuests{{m_runtime.board, m_runtime.id}}, this, ask);
}

void RuntimePanel::setVisibility(const RuntimeView &runtime, Visibility visibility)
{
    m_problem->hide();
    m_session.engine.call(api::SetVisibility{{runtime.board, runtime.id}, visibility}, this,
                          [this](const Result<api::Message> &set) {
                              if (!set)
                                  m_problem->sayError(set.error());
                              emit changed();
                          });
}

} // namespace hostler::ui
