#include "ui/glance.h"

namespace hostler::ui {

Glance Glance::of(const EngineView &view)
{
    switch (view.link) {
    case EngineView::Link::Connecting: return {.mood = Mood::Off, .headline = tr("Starting…")};
    case EngineView::Link::Stopped: return {.mood = Mood::Off, .headline = tr("Stopped")};
    case EngineView::Link::Lost:
        if (view.problem.isEmpty())
            return {.mood = Mood::Trouble,
                    .headline = tr("Restarting the engine"),
                    .details = {tr("The runs go on meanwhile.")}};
        return {.mood = Mood::Trouble, .headline = tr("The engine cannot start"), .details = {view.problem}};
    case EngineView::Link::Connected: break;
    }

    const EngineStatus &status = view.status;
    QStringList troubles;
    for (const Hold &hold : status.holds) {
        if (!hold.isDeliberate())
            troubles << hold.describe();
    }
    for (const BoardStatus &board : status.boards) {
        if (!board.problem.isEmpty())
            troubles << tr("%1: %2").arg(board.name, board.problem);
    }
    if (!status.requests.empty())
        troubles << tr("Requests that wait for you: %1. See: hostler request list").arg(status.requests.size());
    // A task brings its own PATH, so a run proves that there is a tool.
    if (status.runs.empty() && !status.hasTool()) {
        troubles << tr("No AI tool was found. Install one:");
        for (const ToolStatus &tool : status.tools) {
            if (!tool.install.isEmpty())
                troubles << tool.install;
        }
    }
    const QString activity = status.queued() > 0
                                 ? tr("%1 running, %2 queued").arg(status.runs.size()).arg(status.queued())
                                 : tr("%1 running").arg(status.runs.size());
    const bool isBusy = !status.runs.empty() || status.queued() > 0;
    const auto titled = [&](const QString &word) { return isBusy ? tr("%1: %2").arg(word, activity) : word; };
    if (!troubles.isEmpty())
        return {.mood = Mood::Trouble, .headline = titled(tr("Needs attention")), .details = troubles};
    if (status.state != EngineState::Running)
        return {.mood = Mood::Paused, .headline = titled(tr("Stopping"))};
    if (!status.holds.empty())
        return {.mood = Mood::Paused, .headline = titled(tr("Paused"))};
    if (isBusy)
        return {.mood = Mood::Working, .headline = titled(tr("Working"))};
    return {.mood = Mood::Idle, .headline = tr("Idle")};
}

} // namespace hostler::ui
