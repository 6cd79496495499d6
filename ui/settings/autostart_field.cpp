#include "ui/settings/autostart_field.h"

#include "control/autostart.h"
#include "ui/words.h"

namespace hostler::ui {

AutostartField::AutostartField(Session &session)
    : m_session(session)
    , m_box(new QCheckBox(tr("Start Hostler when I log in")))
    , m_repair(button(tr("Repair"), this, [this] { apply(Change::Enable); }))
{
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 4);
    column->setSpacing(3);
    column->addLayout(row({m_box, nullptr, m_repair}));
    column->addWidget(m_note);
    m_box->setFixedHeight(m_repair->sizeHint().height());
    m_repair->hide();
    connect(m_box, &QCheckBox::clicked, this, [this](bool isOn) { apply(isOn ? Change::Enable : Change::Disable); });
    apply(Change::None);
}

void AutostartField::apply(Change change)
{
    setBusy(m_box, true);
    const auto work = [autostart = Autostart(m_session.profile, m_session.environment), change] {
        const Result<void> done = change == Change::Enable    ? autostart.enable()
                                  : change == Change::Disable ? autostart.disable()
                                                              : Result<void>();
        AutostartStatus status = autostart.status();
        if (!done)
            status.problems.insert(status.problems.begin(), done.error().words());
        return status;
    };
    m_session.workers.run(this, work, [this](const AutostartStatus &status) {
        setBusy(m_box, false);
        m_box->setChecked(status.isEnabled);
        const std::vector<Phrase> &said = status.problems.empty() ? status.notes : status.problems;
        m_note->setTone(status.problems.empty() ? Label::Tone::Quiet : Label::Tone::Problem);
        m_note->setText(said.empty() ? tr("It keeps the PATH that it has now, to find the AI tools")
                                     : Words::phrase(said.front()));
        m_box->setAccessibleDescription(m_note->text());
        parkFocus(m_repair);
        m_repair->setVisible(status.isEnabled && !status.problems.empty());
    });
}

} // namespace hostler::ui
