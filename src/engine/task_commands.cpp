#include "engine/task_commands.h"

#include "confinement/sandbox.h"
#include "engine/task_queries.h"
#include "tools/invocation.h"

#include <QUuid>

namespace hostler {
namespace {

constexpr qsizetype kLongestTitle = 80;
constexpr qsizetype kLongestShownPrompt = 64LL * 1024;

Request requestOf(const QString &prompt, const InstalledTool &tool)
{
    return {.prompt = prompt, .shown = abridged(secretsOf(tool).masked(prompt), kLongestShownPrompt)};
}

Error belongsToBoard(const Task &task)
{
    return failure("Task %1 came from the board %2. Answer it, or run it again, there.", task.id, task.board);
}

Error stillLive(const Profile &profile, const Task &task)
{
    return failure("Task %1 is still %2. Wait for it (%3), or cancel it.", task.id, nameOf(task.state),
                   profile.command(fill("task logs %1 -f", task.id)));
}

} // namespace

TaskCommands::TaskCommands(Services &services, LocalBoard &board, Scheduler &scheduler)
    : m_services(services)
    , m_board(board)
    , m_scheduler(scheduler)
{
}

template <typename Job, typename Then>
void TaskCommands::atWorksite(const Task &task, const Environment &caller, Job job, Then then,
                              const std::stop_token &stop)
{
    using Outcome = std::invoke_result_t<Job, const Worksite &>;
    if (const auto readable = checkReadable(task); !readable)
        return then(readable.error());
    m_services.workers.run(
        this,
        [profile = m_services.profile, task, caller, stop, work = std::move(job)]() -> Outcome {
            if (task.checkout.repository.isEmpty())
                return failure("Task %1 has no worktree of one of your repositories. Its files are in %2.", task.id,
                               task.checkout.directory);
            HOSTLER_LET(git, Git::find(caller, stop));
            return work(Worksite(profile, task, git));
        },
        std::move(then));
}

Result<void> TaskCommands::checkReadable(const Task &task)
{
    // Until its folder is disarmed, it could keep git waiting for ever.
    for (const RunRecord &run : task.isConfined ? m_services.store.liveRuns().valueOr({}) : std::vector<RunRecord>()) {
        if (m_services.store.task(run.task).valueOr(task).checkout.directory == task.checkout.directory)
            return failure("Task %1 is confined, so its changes can be read only once it has ended.", run.task);
    }
    return {};
}

Result<Task> TaskCommands::findUnclaimed(const TaskId &typed)
{
    HOSTLER_LET(task, findTask(m_services, typed));
    if (m_claimed.contains(task.id))
        return failure("Task %1 is being applied or discarded. Try again when that is done.", task.id);
    return task;
}

Done<Phrase> TaskCommands::claim(const TaskId &task, const Done<Phrase> &done)
{
    m_claimed.insert(task);
    return [this, task, done](const Result<Phrase> &result) {
        m_claimed.erase(task);
        done(result);
    };
}

Result<InstalledTool> TaskCommands::toolFor(const ToolKey &key, const Environment &caller) const
{
    HOSTLER_LET(settings, m_services.settings.forRun(caller));
    return findTool(settings, key, caller);
}

Result<Task> TaskCommands::flushed(Result<Task> queued)
{
    if (queued)
        m_services.workers.run(m_board.flusherFor(queued->id));
    return queued;
}

void TaskCommands::submit(const NewTask &request, const Done<Task> &done)
{
    if (ShellPath &shell = m_services.discovery.shellPath();
        shell.isAwaited() && !toolFor(request.tool, request.environment)) {
        connect(&shell, &ShellPath::settled, this, [=, this] { submit(request, done); }, Qt::SingleShotConnection);
        return;
    }
    const bool confines = m_services.settings.forRun(request.environment).valueOr({}).confines;
    const auto findStart = [request, confines]() -> Result<StartingPoint> {
        if (confines)
            HOSTLER_TRY(findSandbox(request.environment));
        HOSTLER_LET(git, Git::find(request.environment));
        return findStartingPoint(git, request.repository, request.base);
    };
    m_services.workers.run(this, findStart, [this, request, done](const Result<StartingPoint> &start) {
        done(start ? flushed(add(request, *start)) : start.error());
    });
}

Result<Task> TaskCommands::add(const NewTask &request, const StartingPoint &start)
{
    const QString submission = request.submission.isEmpty() ? QUuid::createUuid().toString() : request.submission;
    HOSTLER_LET(known, m_services.store.submittedTask(m_board.id(), submission));
    if (known)
        return *known;
    HOSTLER_LET(settings, m_services.settings.forRun(request.environment));
    HOSTLER_LET(installed, findTool(settings, request.tool, request.environment));
    HOSTLER_TRY(checkPromptFits(installed.tool, request.prompt));
    HOSTLER_LET(id, m_services.store.unusedTaskId());

    const Request first = requestOf(request.prompt, installed);
    const QString title = headline(first.shown.trimmed().section(u'\n', 0, 0), kLongestTitle);
    const QString root = settings.workspacesFolder(request.environment);
    const Task task{.id = id,
                    .title = title,
                    .tool = installed.tool.key,
                    .model = request.model,
                    .effort = request.effort,
                    .checkout = planCheckout(start, root + u'/' + m_board.id().text, id, title),
                    .isConfined = settings.confines};
    return m_board.add(task, submission, first, request.environment);
}

Result<Task> TaskCommands::reply(const TaskId &typed, const QString &text, const Environment &caller)
{
    HOSTLER_LET(task, findUnclaimed(typed));
    if (task.board != m_board.id())
        return belongsToBoard(task);
    if (!task.isFinished())
        return stillLive(m_services.profile, task);
    HOSTLER_LET(installed, toolFor(task.ownTool(), caller));
    HOSTLER_TRY(checkPromptFits(installed.tool, text));
    return flushed(m_board.reply(task, requestOf(text, installed), caller));
}

Result<Task> TaskCommands::retry(const TaskId &typed, const Environment &caller)
{
    HOSTLER_LET(task, findUnclaimed(typed));
    if (task.board != m_board.id())
        return belongsToBoard(task);
    if (task.state == TaskState::Running)
        return stillLive(m_services.profile, task);
    HOSTLER_TRY(toolFor(task.ownTool(), caller));
    return flushed(m_board.retry(task, caller));
}

void TaskCommands::cancel(const TaskId &typed, const Done<Task> &done)
{
    const auto task = findTask(m_services, typed);
    if (const auto asked = task ? m_scheduler.cancel(*task) : task.error(); !asked)
        return done(asked.error());
    if (task->state != TaskState::Running)
        return done(m_services.store.task(task->id));
    auto *waiter = new QObject(this);
    connect(&m_scheduler, &Scheduler::taskChanged, waiter, [this, waiter, done, id = task->id](const TaskId &changed) {
        if (changed != id)
            return;
        const auto now = m_services.store.task(id);
        if (now && !now->isFinished())
            return;
        m_scheduler.disconnect(waiter);
        waiter->deleteLater();
        done(now);
    });
}

void TaskCommands::changes(const TaskId &typed, Detail detail, const Environment &caller, const Done<Changes> &done)
{
    const auto task = findTask(m_services, typed);
    if (!task)
        return done(task.error());
    if (task->checkout.repository.isEmpty() && !task->checkout.branch.isEmpty()) {
        if (const auto readable = checkReadable(*task); !readable)
            return done(readable.error());
        const auto read = [checkout = task->checkout, detail, stop = m_stopReading.get_token()] {
            return changesOfClones(checkout, detail, stop);
        };
        return m_services.workers.run(this, read, done);
    }
    atWorksite(
        *task, caller, [detail](const Worksite &worksite) { return changesOf(worksite, detail); }, done,
        m_stopReading.get_token());
}

void TaskCommands::losses(const TaskId &typed, const Environment &caller, const Done<Losses> &done)
{
    const auto task = findTask(m_services, typed);
    task ? atWorksite(*task, caller, lossesOf, done, m_stopReading.get_token()) : done(task.error());
}

void TaskCommands::apply(const TaskId &typed, const Environment &caller, const Done<Phrase> &done)
{
    const auto found = findUnclaimed(typed);
    if (!found)
        return done(found.error());
    const Task &task = *found;
    if (!task.isFinished())
        return done(stillLive(m_services.profile, task));
    if (task.discarded)
        return done(failure("Task %1 was discarded, so it has no work to apply.", task.id));
    atWorksite(
        task, caller,
        [title = task.title, folder = caller.value("PWD")](const Worksite &worksite) {
            return applyWork(worksite, title, folder);
        },
        claim(task.id, done));
}

void TaskCommands::discard(const TaskId &typed, Force force, const Environment &caller, const Done<Phrase> &done)
{
    const auto found = findUnclaimed(typed);
    if (!found)
        return done(found.error());
    if (found->board != m_board.id() && found->worksite.isEmpty())
        return done(failure("Task %1 has no folder of its own, so there is nothing to discard.", found->id));
    // Other tasks on the same issue share its folder.
    if (found->board != m_board.id())
        return done(failure("Task %1 shares its folder with the board's other tasks on that issue, so it cannot be "
                            "discarded. The folder is %2.",
                            found->id, found->checkout.directory));
    const Done<Phrase> finish = claim(found->id, done);
    const auto cancelAndRemove = [this, id = found->id, force, caller, finish](const Result<void> &allowed) {
        if (!allowed)
            return finish(allowed.error());
        cancel(id, [this, force, caller, finish](const Result<Task> &task) {
            task ? removeWork(*task, force, caller, finish) : finish(task.error());
        });
    };
    // A refusal must leave a live run alone, so its work is looked at before the cancel, and again after it.
    if (force == Force::No && !found->isFinished())
        atWorksite(*found, caller, checkNothingWouldBeLost, cancelAndRemove);
    else
        cancelAndRemove({});
}

void TaskCommands::removeWork(const Task &task, Force force, const Environment &caller, const Done<Phrase> &done)
{
    const auto remove = [force](const Worksite &worksite) -> Result<Phrase> {
        if (force == Force::No)
            HOSTLER_TRY(checkNothingWouldBeLost(worksite));
        return discardWork(worksite);
    };
    atWorksite(task, caller, remove, [this, task, done](const Result<Phrase> &removed) {
        const auto saved = removed ? m_services.store.changeTask(task.id, [](Task &stored) { stored.discarded = true; })
                                   : removed.error();
        if (saved)
            emit m_scheduler.runsChanged();
        done(saved ? removed : saved.error());
    });
}

} // namespace hostler
