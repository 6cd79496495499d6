#include "ui/update_box.h"

#include "ui/words.h"

#include <QProgressBar>

namespace hostler::ui {
namespace {

constexpr qsizetype kLinesOfNotes = 6;

} // namespace

UpdateBox::UpdateBox(Session &session)
    : m_session(session)
    , m_progress(new QProgressBar)
    , m_action(button({}, this, [this] {
        m_session.engine.send(api::Update{.onlyCheck = m_session.status().update.stage != UpdateStage::Available});
    }))
{
    m_state->setMinimumHeight(m_action->sizeHint().height());
    m_state->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(3);
    column->addLayout(row({m_state, m_action}));
    column->addWidget(m_progress);
    column->addWidget(m_notes);
    connect(&session.engine, &EngineWatch::changed, this, &UpdateBox::refresh);
    refresh();
}

QString UpdateBox::actionText(const UpdateStatus &status)
{
    if (status.stage == UpdateStage::NoFeed || status.isAtWork() || status.words.pattern.isEmpty())
        return {};
    return status.stage == UpdateStage::Available ? tr("Update to %1").arg(status.version) : tr("Check for updates");
}

void UpdateBox::refresh()
{
    const UpdateStatus &status = m_session.status().update;
    m_state->setTone(status.stage == UpdateStage::Failed ? Label::Tone::Problem : Label::Tone::Normal);
    m_state->setText(m_session.engine.isConnected() ? Words::phrase(status.words) : tr("Hostler is not running"));
    m_progress->setVisible(status.stage == UpdateStage::Downloading);
    m_progress->setValue(status.percent);
    QStringList lines = status.notes.split(u'\n', Qt::SkipEmptyParts).mid(0, kLinesOfNotes);
    for (QString &line : lines)
        line = headline(line, 160);
    m_notes->showText(lines.join(u'\n'));
    m_notes->setToolTip(plainTip(status.notes));
    const QString action = actionText(status);
    if (action.isEmpty())
        parkFocus(m_action);
    m_action->setText(action);
    m_action->setVisible(!action.isEmpty());
}

} // namespace hostler::ui
