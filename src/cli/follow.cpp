#include "cli/follow.h"

#include "platform/signals.h"

namespace hostler::cli {
namespace {

QString reasonToWait(const TaskProgress &progress)
{
    QStringList reasons;
    for (const Hold &hold : progress.holds)
        reasons << hold.describe();
    if (!reasons.isEmpty())
        return reasons.join(u' ');
    const bool needsSlot = progress.detail.isEmpty() && progress.state == TaskState::Queued;
    return needsSlot ? QString("Queued, until a slot is free.") : progress.detail;
}

void sayFarewellOnInterrupt(const Profile &profile, const TaskId &task)
{
    const QString farewell =
        fill("\nTask %1 goes on in the background.\n  To follow it again: %2\n  To cancel it:       %3\n", task,
             profile.command(fill("task logs %1 -f", task)), profile.command(fill("task cancel %1", task)));
    platform::exitOnInterrupt(farewell.toStdString());
}

} // namespace

Result<void> followTask(Context &context, const TaskId &task, qint64 afterEvent, Until until,
                        TranscriptPrinter *printer, const std::function<void(const Event &)> &onEvent)
{
    if (until == Until::Finished)
        sayFarewellOnInterrupt(context.profile, task);
    api::Progress request{.task = task, .afterEvent = afterEvent};
    QString waiting;
    const auto showElapsed = [&] {
        if (printer && until == Until::Finished)
            showStatusLine(fill("[%1] %2", printer->elapsedAt(QDateTime::currentDateTimeUtc()),
                                waiting.isEmpty() ? "working…" : "waiting…"));
    };
    for (;;) {
        auto progress = context.engine.call(request, showElapsed);
        if (!progress && progress.error().kind == Error::Kind::Disconnected) {
            request.seenRevision.reset(); // The next engine counts its own.
            progress = context.engine.ask(request, showElapsed);
        }
        if (!progress)
            return progress.error();
        for (const Event &event : progress->events) {
            onEvent(event);
            request.afterEvent = event.number;
        }
        request.seenRevision = progress->revision;
        if (progress->hasMore)
            continue;
        if (until == Until::CaughtUp || isFinal(progress->state))
            return {};
        if (progress->engineState == EngineState::Stopped)
            return failure("The engine is stopped, and task %1 is not finished. To go on: %2", task,
                           context.profile.command("daemon start"));
        const QString reason = progress->engineState == EngineState::Stopping ? QString() : reasonToWait(*progress);
        if (std::exchange(waiting, reason) != reason && !reason.isEmpty())
            printer ? printer->showNotice(reason, QDateTime::currentDateTimeUtc()) : printErrors(reason + u'\n');
        showElapsed();
    }
}

} // namespace hostler::cli
