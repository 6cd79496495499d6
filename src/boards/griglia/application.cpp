#include "boards/griglia/application.h"

#include "boards/griglia/briefing.h"
#include "core/log.h"

#include <QFileInfo>

namespace hostler::griglia {
namespace {

constexpr int kMostMisses = 3;
/// For one snapshot. The rest wait for the next, so that a stop is never far behind.
constexpr std::size_t kMostCalls = 10;

/// As the stock worker logs it, where a signal is negative.
int statusOf(const Task &task)
{
    const bool wasEnded = task.reason == Ending::Cancelled || task.reason == Ending::Interrupted;
    return task.exitCode.value_or(task.state == TaskState::Succeeded ? 0 : wasEnded ? -15 : 1);
}

QString whyLeftOpen(const Task &task)
{
    return task.state == TaskState::Succeeded || task.detail.isEmpty() ? QString("The agent ended without closing it.")
                                                                       : task.detail;
}

} // namespace

Application::Application(const BoardServices &services, BoardId id, GrigliaConfig config, const Limits &limits)
    : m_services(services)
    , m_id(std::move(id))
    , m_config(std::move(config))
    , m_limits(limits)
    , m_ledger(services.store, m_id)
    , m_poller(services.workers, m_config)
{
    for (const auto &[key, task] : m_ledger.pendingTasks())
        m_jobs[key] = {.task = task, .item = {.id = key.section(u' ', 0, 0).toLongLong(), .key = key}};
    connect(&m_poller, &Poller::read, this, &Application::onSnapshot);
    connect(&m_poller, &Poller::statusChanged, this, &Board::statusChanged);
    updatePace();
}

BoardStatus Application::status()
{
    const Settings settings = m_services.settings.forEngine().valueOr({});
    BoardStatus status{.id = m_id,
                       .name = fill("%1 (%2)", headline(QFileInfo(m_config.repository).fileName(), 60), m_config.agent),
                       .health = m_poller.health(),
                       .paused = m_isPaused,
                       .trouble = m_poller.trouble(),
                       .problem = m_poller.problem().message,
                       .cause = m_poller.problem().words(),
                       .kind = BoardKind::Griglia,
                       .folder = m_config.repository,
                       .limitedUntil = m_limitedUntil};
    if (!status.trouble && m_noTool) {
        status.trouble = Trouble::NoTool;
        status.problem = m_noTool->message;
        status.cause = m_noTool->words();
    }
    for (const auto &[key, job] : m_jobs)
        status.queued += job.task.state == TaskState::Queued ? 1 : 0;
    if (m_poller.lastHeard() || status.trouble)
        status.runtimes = {{.id = m_id.text,
                            .board = m_id,
                            .name = status.name,
                            .tool = m_config.tool(),
                            .machine = settings.deviceName,
                            .health = status.health,
                            .lastSeen = m_poller.lastHeard(),
                            .isHere = true,
                            .isMine = true}};
    return status;
}

Result<std::optional<Task>> Application::next(const Capacity &capacity)
{
    for (const auto &[key, job] : m_jobs) {
        if (job.task.state == TaskState::Queued && job.mayStart && capacity.has(job.task.ownTool()))
            return std::optional(job.task);
    }
    return std::optional<Task>();
}

void Application::offer(const Capacity &capacity)
{
    const bool tookWork = takesWork();
    m_capacity = capacity;
    if (m_hasWaitingWork && !tookWork && takesWork())
        m_poller.pollNow(Depth::Full);
}

Result<Order> Application::orderFor(const Task &task)
{
    const Job *job = jobOf(task.id);
    if (!job)
        return failure("The board no longer holds task %1.", task.id);
    Order order = orderOf(m_poller.artisan(), job->item, task);
    order.limitWithoutEngine = m_limits.withoutEngine;
    return order;
}

void Application::taskChanged(const Task &task)
{
    Job *job = jobOf(task.id);
    if (!job)
        return;
    const TaskState before = std::exchange(job->task, task).state;
    if (task.state == TaskState::Running) {
        logInfo("board", "dispatching task %1 to %2", job->item.id, task.tool);
    } else {
        if (before == TaskState::Running)
            logInfo("board", "task %1: agent session ended with status %2", job->item.id, statusOf(task));
        job->mayStart = job->isUnlisted = false;
        job->staleUpTo = m_poller.pollsBegun();
        m_poller.pollNow(m_poller.isLarge() ? Depth::Light : Depth::Full);
    }
    updatePace();
}

void Application::reconfigure(const GrigliaConfig &config)
{
    m_config = config;
    m_candidates.clear();
    for (auto &[key, job] : m_jobs)
        job.mayStart = false;
    m_poller.reconfigure(config);
    emit statusChanged();
}

void Application::setPaused(bool paused)
{
    m_isPaused = paused;
    updatePace();
    if (!paused)
        m_poller.pollNow(Depth::Full);
    emit statusChanged();
}

bool Application::hasUnfinishedTasks() const
{
    return std::ranges::any_of(m_jobs, [](const auto &entry) { return !entry.second.task.isFinished(); });
}

void Application::settleEnded()
{
    for (const auto &[key, job] : std::map(m_jobs))
        settle(key);
}

void Application::onSnapshot(const Snapshot &snapshot, qint64 number)
{
    m_isMultitasking = snapshot.isMultitasking;
    const auto tool = toolOf(m_poller.artisan(), m_services.settings.forEngine().valueOr({}));
    const std::optional<Error> noTool = tool ? std::nullopt : std::optional(tool.error());
    if (snapshot.limitedUntil != m_limitedUntil && snapshot.limitedUntil)
        logInfo("board", "%1: the board reports a usage limit until %2", m_id, momentText(*snapshot.limitedUntil));
    if (noTool && !m_noTool)
        logWarning("board", "%1: %2", m_id, noTool->message);
    if (snapshot.limitedUntil != m_limitedUntil || noTool.has_value() != m_noTool.has_value())
        emit statusChanged();
    m_limitedUntil = snapshot.limitedUntil;
    m_noTool = noTool;
    if (m_limitedUntil)
        m_poller.pollAt(*m_limitedUntil);

    for (const auto &[key, job] : std::map(m_jobs)) {
        if (number > job.staleUpTo)
            followTask(key, snapshot);
    }
    pauseIdleTasks(snapshot);
    chooseCandidates(snapshot, number);
    if (!m_candidates.empty())
        emit aboutToClaim();
    dispatchNext();
    updatePace();
}

void Application::followTask(const QString &key, const Snapshot &snapshot)
{
    Job &job = m_jobs.at(key);
    const Item *item = snapshot.find(key);
    if (!item && snapshot.depth == Depth::Light) {
        // Closed, asked about, paused, stopped or reassigned: only the full snapshot tells which. For an ended session
        // that can wait, as there may be other work to start.
        const bool isUrgent = !job.task.isFinished() || snapshot.items.empty();
        if (isUrgent && !std::exchange(job.isUnlisted, true))
            m_poller.pollNow(Depth::Full);
        job.mayStart = false;
        return;
    }
    job.isUnlisted = !item || !item->isInLightSnapshot();
    job.wasClosed |= item && item->isCompleted;
    if (job.task.isFinished())
        return judge(key, item);
    if (job.task.state == TaskState::Running)
        return stopIfUnwanted(job, item, snapshot.depth);
    if (item && item->wantsWork() && !item->isStopped)
        return;
    // The agent may have closed it just before its run was interrupted.
    job.task.state = job.wasClosed ? TaskState::Succeeded : TaskState::Cancelled;
    job.task.reason = job.wasClosed ? Ending::Completed : Ending::Cancelled;
    job.task.detail.clear();
    job.task.endedAt = QDateTime::currentDateTimeUtc();
    settle(key, job.wasClosed ? "It is closed on the board." : "The board no longer has it open to work.");
}

void Application::stopIfUnwanted(Job &job, const Item *item, Depth depth)
{
    const bool isUnwanted = item ? item->isStopped : !job.wasClosed;
    if (!isUnwanted || job.wasStopped)
        return;
    if (depth == Depth::Light)
        return m_poller.pollNow(Depth::Full);
    job.wasStopped = true;
    logInfo("board", "stop requested for task %1: %2", job.item.id,
            item ? "the user stopped it" : "it is no longer this agent's");
    emit endWanted(job.task.id, Ending::Cancelled, {});
}

void Application::judge(const QString &key, const Item *item)
{
    Job &job = m_jobs.at(key);
    // One that is merely open was closed or asked about, and the user has opened it again since.
    const bool isLeftOpen = item && item->wantsWork() && (item->isWorking || item->isPaused) && !job.wasStopped;
    if (!isLeftOpen)
        return settle(key);
    const QString machine = m_services.settings.forEngine().valueOr({}).deviceName;
    if (job.task.reason == Ending::Cancelled)
        return askUser(key, fill("The session was cancelled on %1. Should the agent go on with this task?", machine));

    const QString why = whyLeftOpen(job.task);
    if (job.task.state == TaskState::Succeeded) {
        job.task.state = TaskState::Failed;
        job.task.reason = Ending::LeftOpen;
        job.task.detail = why;
    }
    const auto earlier = m_ledger.misses().find(key);
    const int count = (earlier == m_ledger.misses().end() ? 0 : earlier->second.count) + 1;
    if (count >= kMostMisses)
        return askUser(key,
                       fill("%1 sessions on %2 ended without closing this task, so no more are started. The last one: "
                            "%3 What should change? Answer, and open the task again.",
                            count, machine, why));
    const qint64 delay = qint64(m_config.retryDelay) << (count - 1);
    const QDateTime retryAt = job.task.endedAt.value_or(QDateTime::currentDateTimeUtc()).addSecs(delay);
    logWarning("board", "task %1 is not closed, and is tried again after %2 s. %3", item->id, delay, why);
    settle(key, fill("The task is not closed on the board. It is tried again after %1 s.", delay),
           Ledger::Misses{.key = key, .count = count, .retryAt = retryAt});
}

/// Until this works the job stays, and keeps another session from starting.
void Application::askUser(const QString &key, const QString &question)
{
    const qint64 id = m_jobs.at(key).item.id;
    m_poller.act([id, question](const Artisan &artisan) { return artisan.ask(id, question); },
                 [this, key, id, question](const Result<void> &asked) {
                     logWarning("board", "task %1: %2", id,
                                asked ? "asked on the board: " + question
                                      : "cannot ask on the board. " + asked.error().message);
                     if (asked && m_jobs.contains(key))
                         settle(key, "Asked on the board: " + question);
                 });
}

void Application::settle(const QString &key, const QString &notice, const std::optional<Ledger::Misses> &misses)
{
    Task task = m_jobs.at(key).task;
    task.delivery = Delivery::Delivered;
    if (const auto stored = m_ledger.settle(task, key, notice, misses); !stored)
        return logWarning("board", "%1: %2", m_id, stored.error().message);
    m_jobs.erase(key);
    emit taskSettled(task);
}

/// So that the board's clock does not run, and says why nothing happens.
void Application::pauseIdleTasks(const Snapshot &snapshot)
{
    const std::optional<Hold> hold = toolHold();
    if (!hold && !m_limitedUntil)
        return;
    const std::optional<QDateTime> until = std::max(m_limitedUntil, hold ? hold->until : std::nullopt);
    const QString phase = until ? fill("%1 usage limit until %2", m_config.agent, momentText(*until))
                                : fill("%1 is signed out", m_config.tool());
    std::size_t calls = 0;
    for (const Item &item : snapshot.items) {
        const auto job = m_jobs.find(item.key);
        const bool isIdle = job == m_jobs.end() || job->second.task.state == TaskState::Queued;
        if (!item.isWorking || item.isCompleted || !isIdle || ++calls > kMostCalls)
            continue;
        if (job != m_jobs.end())
            job->second.mayStart = false;
        m_poller.act([id = item.id, phase](const Artisan &artisan) { return artisan.pause(id, phase); },
                     [id = item.id, phase](const Result<void> &paused) {
                         logInfo("board", "task %1: %2", id,
                                 paused ? "paused: " + phase : "cannot pause. " + paused.error().message);
                     });
    }
}

void Application::chooseCandidates(const Snapshot &snapshot, qint64 number)
{
    for (const auto &[key, misses] : std::map(m_ledger.misses())) {
        const Item *item = snapshot.find(key);
        // The user has stepped in.
        if (item ? !item->isWorking && !item->isPaused : snapshot.depth == Depth::Full)
            std::ignore = m_ledger.forgive(key);
    }
    std::erase_if(m_refused, [](const auto &entry) { return entry.second.hasExpired(); });
    m_candidates.clear();
    std::vector<Item> fresh;
    for (const Item &item : snapshot.items) {
        if (!item.wantsWork() || m_refused.contains(item.key))
            continue;
        const auto misses = m_ledger.misses().find(item.key);
        if (const auto job = m_jobs.find(item.key); job != m_jobs.end()) {
            // What was interrupted goes on before anything new.
            if (job->second.task.state == TaskState::Queued && !job->second.mayStart && number > job->second.staleUpTo)
                m_candidates.push_back(item);
        } else if (misses != m_ledger.misses().end() && misses->second.retryAt > QDateTime::currentDateTimeUtc()) {
            m_poller.pollAt(misses->second.retryAt);
        } else if (fresh.size() < kMostCalls) {
            fresh.push_back(item);
        }
    }
    m_mayHaveMore = fresh.size() == kMostCalls;
    std::ranges::move(fresh, std::back_inserter(m_candidates));
    m_hasWaitingWork = !m_candidates.empty() || (m_hasWaitingWork && snapshot.depth == Depth::Light);
}

void Application::dispatchNext()
{
    while (!m_candidates.empty() && takesWork()) {
        const Item item = m_candidates.front();
        m_candidates.pop_front();
        if (item.isWorking) {
            begin(item);
            continue;
        }
        // The take is what checks that the task is still this agent's.
        return m_poller.act([id = item.id](const Artisan &artisan) { return artisan.take(id); },
                            [this, item](const Result<void> &taken) {
                                if (taken) {
                                    begin(item);
                                } else {
                                    logWarning("board", "task %1: not dispatched. %2", item.id, taken.error().message);
                                    m_refused[item.key] = QDeadlineTimer(std::chrono::seconds(m_config.retryDelay));
                                }
                                dispatchNext();
                            });
    }
    if (m_mayHaveMore && takesWork())
        m_poller.pollNow(Depth::Light);
    m_candidates.clear();
}

void Application::begin(const Item &item)
{
    const auto waiting = m_jobs.find(item.key);
    // The user may have cancelled it here during the take.
    if (waiting != m_jobs.end() && waiting->second.task.state != TaskState::Queued)
        return;
    const auto task = waiting == m_jobs.end() ? m_ledger.queue(m_config, item)
                                              : m_services.store.changeTask(waiting->second.task.id, [&](Task &stored) {
                                                    assign(stored, m_config, item);
                                                });
    if (!task)
        return logWarning("board", "task %1: not dispatched. %2", item.id, task.error().message);
    m_jobs[item.key] = {.task = *task, .item = item, .staleUpTo = m_poller.pollsBegun(), .mayStart = true};
    if (m_limits.sessions)
        --*m_limits.sessions;
    emit taskQueued(task->id);
}

std::optional<Hold> Application::toolHold() const
{
    const auto found = std::ranges::find(m_capacity.holds, m_config.tool(), &Hold::tool);
    return found == m_capacity.holds.end() ? std::nullopt : std::optional(*found);
}

bool Application::takesWork() const
{
    const auto live = std::ranges::count_if(m_jobs, [](const auto &entry) {
        const Job &job = entry.second;
        return job.task.state == TaskState::Running || (job.task.state == TaskState::Queued && job.mayStart);
    });
    return !m_isPaused && !m_limitedUntil && !m_noTool && m_limits.sessions != 0 && m_capacity.freeSlots > 0
           && m_capacity.has(m_config.tool()) && live < (m_isMultitasking ? m_config.maxParallel : 1);
}

void Application::updatePace()
{
    const bool hasRun =
        std::ranges::any_of(m_jobs, [](const auto &entry) { return entry.second.task.state == TaskState::Running; });
    m_poller.setPace(hasRun                         ? Poller::Pace::Quick
                     : m_isPaused && m_jobs.empty() ? Poller::Pace::Off
                                                    : Poller::Pace::Usual);
}

Application::Job *Application::jobOf(const TaskId &task)
{
    const auto found = std::ranges::find(m_jobs, task, [](const auto &entry) { return entry.second.task.id; });
    return found == m_jobs.end() ? nullptr : &found->second;
}

} // namespace hostler::griglia
