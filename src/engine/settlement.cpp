#include "engine/settlement.h"

#include "tools/catalog.h"

namespace hostler {
namespace {

/// An agent that kills its own keeper would otherwise be resumed for ever.
constexpr int kMostLostRuns = 5;
/// A run that lasted this long was not lost in such a loop.
constexpr qint64 kHealthyRunSeconds = 600;
constexpr qint64 kLimitWithoutEndSeconds = 300;
constexpr qint64 kLongestLimitDays = 35;

bool callsForHold(Ending ending)
{
    return ending == Ending::UsageLimit || ending == Ending::SignedOut;
}

Task taskAfter(Task task, const RunRecord &run, const RunOutcome &outcome, const QDateTime &now)
{
    task.state = stateAfter(outcome.ending);
    task.reason = outcome.ending;
    task.detail = outcome.detail;
    task.exitCode = outcome.exitCode;
    task.usage += outcome.progress.usage;
    if (task.usageModel.isEmpty())
        task.usageModel = outcome.progress.model;
    task.requestSent |= outcome.toolStarted;
    if (outcome.ending == Ending::SessionLost)
        task.session.clear();
    else if (!outcome.progress.session.isEmpty())
        task.session = outcome.progress.session;

    const bool wasLost = QList{Ending::KeeperLost, Ending::RecordDamaged, Ending::DiskFull}.contains(outcome.ending);
    task.lostRuns = wasLost && run.startedAt.secsTo(now) < kHealthyRunSeconds ? task.lostRuns + 1 : 0;
    if (task.lostRuns >= kMostLostRuns) {
        task.state = TaskState::Failed;
        task.detail += fill(" That happened %1 times in a row, so it is not resumed again.", kMostLostRuns);
    }
    if (callsForHold(outcome.ending) && outcome.hadOwnCredential) {
        task.state = TaskState::Failed;
        task.detail += " The credential is the one in the agent's own environment.";
    }
    if (outcome.ending == Ending::SignedOut && task.isConfined && !outcome.hadOwnCredential) {
        task.state = TaskState::Failed;
        task.detail += " A confined tool gets only its login file and its own variables, and no keychain.";
    }
    if (task.isFinished())
        task.endedAt = now;
    return task;
}

std::optional<StoredHold> holdAfter(Services &services, const ToolKey &key, const RunRecord &run,
                                    const RunOutcome &outcome, const QDateTime &now)
{
    if (!callsForHold(outcome.ending))
        return std::nullopt;
    const auto settings = services.settings.forEngine();
    const Tool tool = toolNamed(settings ? *settings : Settings(), key);
    if (outcome.ending == Ending::SignedOut) {
        const QString message =
            fill("%1 is signed out. Its tasks resume once you run: %2", tool.name,
                 tool.signIn.command.isEmpty() ? tool.program + ", and sign in" : tool.signIn.command);
        return StoredHold{.hold = {.kind = HoldKind::SignedOut, .tool = key, .message = message},
                          .credentials = outcome.credentials};
    }
    // A reset that had passed before the run began is wrong, and believing it would start the tool in a loop.
    const QDateTime until = outcome.limitEnds && *outcome.limitEnds > run.startedAt
                                ? std::min(*outcome.limitEnds, now.addDays(kLongestLimitDays))
                                : now.addSecs(kLimitWithoutEndSeconds);
    return StoredHold{.hold = {.kind = HoldKind::UsageLimit,
                               .tool = key,
                               .message = fill("%1 has reached its usage limit.", tool.name),
                               .until = until}};
}

QString noticeOf(const Task &task, Ending ending)
{
    if (ending == Ending::SessionLost)
        return fill("The tool's session cannot be continued (%1). Starting a fresh one in the same folder.",
                    task.detail);
    if (ending == Ending::Cancelled)
        return "Cancelled.";
    if (callsForHold(ending) || task.isFinished())
        return task.detail;
    return task.detail + " It resumes in the same folder.";
}

} // namespace

Result<Task> settle(Services &services, RunRecord run, const RunOutcome &outcome, std::vector<Event> lastEvents)
{
    Store &store = services.store;
    const QDateTime now = QDateTime::currentDateTimeUtc();
    HOSTLER_LET(before, store.task(run.task));
    const Task task = taskAfter(before, run, outcome, now);
    // A task that has failed for it had a credential other than the tool's.
    const auto hold = task.isFinished() ? std::nullopt : holdAfter(services, task.tool, run, outcome, now);
    run.ending = outcome.ending;
    run.endedAt = now;
    if (const QString notice = noticeOf(task, outcome.ending); !notice.isEmpty())
        lastEvents.push_back(Event::now(EventKind::Notice, notice));

    HOSTLER_TRY(store.transaction([&]() -> Result<void> {
        HOSTLER_TRY(store.addEvents(task.id, lastEvents));
        HOSTLER_TRY(store.saveRun(run));
        HOSTLER_TRY(store.removeInput(run.id));
        if (task.isFinished())
            HOSTLER_TRY(store.saveAnswer(task.id, outcome.answer));
        if (hold)
            HOSTLER_TRY(services.holds.place(*hold));
        return store.saveTask(task);
    }));
    return task;
}

} // namespace hostler
