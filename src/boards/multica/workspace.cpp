#include "boards/multica/workspace.h"

#include "boards/multica/briefing.h"
#include "boards/multica/review.h"
#include "boards/multica/update_request.h"
#include "core/files.h"
#include "core/log.h"
#include "store/rows.h"

namespace hostler::multica {

Workspace::Workspace(Site site, Pace &pace)
    : m_site(std::move(site))
    , m_pace(pace)
    , m_runtimes(m_site)
{
    connect(&m_runtimes, &Runtimes::syncWanted, this, &Workspace::syncWanted);
    m_healthChange.setSingleShot(true);
    connect(&m_healthChange, &QTimer::timeout, this, &Workspace::noteHealth);
    // Queued, because a rule is changed in a transaction.
    connect(&m_site.services.requests, &Requests::rulesChanged, this, &Workspace::admitAgain, Qt::QueuedConnection);
    for (const Task &task : m_site.services.store.tasksToDeliver(id()).valueOr({}))
        adopt(Job::recover(m_site, m_pace, task));
}

BoardStatus Workspace::status()
{
    BoardStatus status{.id = id(),
                       .name = m_site.board.name,
                       .health = Health::Disconnected,
                       .paused = m_site.board.paused,
                       .trouble = m_trouble,
                       .problem = m_problem,
                       .server = m_site.account.server,
                       .user = m_site.account.userName,
                       .tokenPlace = m_site.account.tokenPlace,
                       .workspace = m_site.board.workspaceId,
                       .kind = BoardKind::Multica};
    for (const auto &job : m_jobs) {
        status.queued += job->task().state == TaskState::Queued ? 1 : 0;
        status.resultsToDeliver += job->task().isFinished() ? 1 : 0;
    }
    for (const Runtime &runtime : m_runtimes.all()) {
        RuntimeView &view = status.runtimes.emplace_back(runtime.view);
        view.health = healthSince(view.lastSeen, QDateTime::currentDateTimeUtc());
        status.health = std::min(status.health, view.health);
    }
    if (m_isSynced && status.runtimes.empty() && !status.trouble) {
        status.trouble = Trouble::NoTool;
        status.problem =
            "No AI tool was found, so there is no runtime to offer. One is registered as soon as it is installed.";
    }
    return status;
}

void Workspace::setTrouble(std::optional<Trouble> trouble, const QString &problem)
{
    m_trouble = trouble;
    if (std::exchange(m_problem, problem) == problem)
        return;
    problem.isEmpty() ? logInfo("board", "%1: connected", id()) : logWarning("board", "%1: %2", id(), problem);
    emit statusChanged();
}

void Workspace::noteHealth()
{
    const BoardStatus now = status();
    std::vector<Health> healths;
    std::ranges::transform(now.runtimes, std::back_inserter(healths), &RuntimeView::health);
    if (std::exchange(m_shownHealths, healths) != healths)
        emit statusChanged();
    // Only in trouble, so that a healthy board wakes nothing up.
    for (const RuntimeView &runtime : now.trouble ? now.runtimes : std::vector<RuntimeView>()) {
        if (!runtime.lastSeen || runtime.health == Health::Disconnected)
            continue;
        const std::chrono::milliseconds silence(runtime.lastSeen->msecsTo(QDateTime::currentDateTimeUtc()));
        const auto limit = runtime.health == Health::Connected ? kLostAfter : kDisconnectedAfter;
        m_healthChange.start(limit - silence + std::chrono::seconds(1));
    }
}

Result<void> Workspace::setPaused(bool paused)
{
    m_site.board.paused = paused;
    emit capacityChanged();
    emit statusChanged();
    return insertRow(m_site.services.store.database(), "boards", m_site.board);
}

Result<std::optional<Task>> Workspace::next(const Capacity &capacity)
{
    for (const auto &job : m_jobs) {
        const Task &task = job->task();
        if (job->mayStart() && (job->mayFallBack() ? capacity.has(task.ownTool()) : capacity.hasItself(task.ownTool()))
            && !capacity.busyDirectories.contains(task.checkout.directory))
            return std::optional(task);
    }
    return std::optional<Task>();
}

void Workspace::offer(const Capacity &capacity)
{
    m_capacity = capacity;
    for (const auto &job : m_jobs)
        job->review(capacity);
    emit capacityChanged();
}

Result<Order> Workspace::orderFor(const Task &task)
{
    const Job *job = find(task.id);
    if (!job)
        return failure("The board no longer holds task %1.", task.id);
    return orderOf(m_site, job->record(), task);
}

void Workspace::taskChanged(const Task &task)
{
    if (Job *job = find(task.id))
        job->setTask(task);
}

void Workspace::runProgressed(const TaskId &task, const RunProgress &progress)
{
    if (Job *job = find(task))
        job->outbox().setProgress(progress);
}

void Workspace::review(const std::vector<PastTask> &tasks, const std::function<void(BoardReview)> &done)
{
    multica::review(m_site, this, tasks, done);
}

void Workspace::sync(const std::function<void(const HttpAnswer &)> &done)
{
    // Results must not wait for a registration that may never work again.
    for (const auto &job : m_jobs)
        job->outbox().hurry();
    const auto finish = [this, done](const HttpAnswer &answer) {
        m_isSynced = answer.isOk();
        if (answer.isOk() && !std::exchange(m_hasRecovered, true))
            reportUpdate(m_site, this);
        emit statusChanged();
        done(answer);
    };
    m_runtimes.sync([this, finish](const HttpAnswer &answer) {
        answer.isOk() && !m_hasRecovered ? failForgottenTasks(finish) : finish(answer);
    });
}

void Workspace::failForgottenTasks(const std::function<void(const HttpAnswer &)> &done)
{
    m_site.get("/api/agent-task-snapshot", this, [this, done](const HttpAnswer &answer) {
        static const QStringList live{"dispatched", "waiting_local_directory", "running"};
        if (!answer.isOk())
            return done(answer);
        for (const QJsonArray tasks = answer.json().toArray(); const QJsonValue task : tasks) {
            if (live.contains(task[u"status"].toString()) && m_runtimes.find(task[u"runtime_id"].toString())
                && !holds(task[u"id"].toString()))
                failUnheld(task[u"id"].toString(), "The worker was restarted, and has no record of this task.");
        }
        // That list leaves out the private agents of others. This call covers them, but fails all that a runtime has.
        const auto pending = std::make_shared<int>(1);
        const auto countDown = [pending, done, answer](const HttpAnswer &) {
            if (--*pending == 0)
                done(answer);
        };
        for (const Runtime &runtime : m_jobs.empty() ? m_runtimes.all() : std::vector<Runtime>()) {
            ++*pending;
            m_site.post(fill("/api/daemon/runtimes/%1/recover-orphans", encoded(runtime.view.id)), {}, this, countDown);
        }
        countDown(answer);
    });
}

void Workspace::failUnheld(const QString &serverTask, const QString &why)
{
    logWarning("board", "%1: failing the server's task %2 for a retry. %3", id(), serverTask, why);
    const QJsonObject report{{"failure_reason", "runtime_recovery"},
                             {"error", fill("On %1: %2", m_site.settings().deviceName, why)}};
    m_site.post(fill("/api/daemon/tasks/%1/fail", encoded(serverTask)), report, this, [this](const HttpAnswer &answer) {
        if (answer.isOk() || answer.isRefusal())
            return;
        m_hasRecovered = false; // So the sync looks again.
        QTimer::singleShot(std::max(answer.retryAfter(), std::chrono::seconds(3)), this, &Workspace::syncWanted);
    });
}

QStringList Workspace::claimableRuntimes() const
{
    // A task that the server has retried must not start beside its first try.
    const bool knowsItsTasks = std::ranges::none_of(m_jobs, [](const auto &job) {
        return job->task().state == TaskState::Running && job->outbox().standing() == Outbox::Standing::Unknown;
    });
    QStringList ids;
    for (const Runtime &runtime : m_runtimes.all()) {
        if (m_hasRecovered && knowsItsTasks && !m_site.board.paused
            && (runtime.command.isEmpty() ? m_capacity.has(runtime.view.tool)
                                          : m_capacity.hasItself(runtime.view.tool)))
            ids << runtime.view.id;
    }
    return ids;
}

qint64 Workspace::preparingCount() const
{
    return std::ranges::count_if(m_jobs, [](const auto &job) { return job->isPreparing(); });
}

void Workspace::accept(const QJsonObject &claimed)
{
    const QString serverTask = claimed[u"id"].toString();
    // The server hands a task out again if it hears nothing of it for a while.
    if (holds(serverTask))
        return;
    const auto job = [&]() -> Result<std::unique_ptr<Job>> {
        HOSTLER_LET(claim, fromJson<Claim>(claimed));
        const Runtime *runtime = m_runtimes.find(claim.runtimeId);
        if (!runtime)
            return failure("The runtime is no longer offered.");
        return Job::accept(m_site, m_pace,
                           {.claim = claim, .claimedAt = QDateTime::currentDateTimeUtc(), .command = runtime->command},
                           runtime->view.tool);
    };
    if (auto accepted = job())
        adopt(std::move(*accepted));
    else if (blamesFullDisk(accepted.error()))
        logWarning("board", "%1: leaving task %2 for the server to hand out again. %3", id(), serverTask,
                   accepted.error().message);
    else
        failUnheld(serverTask, accepted.error().message);
}

void Workspace::adopt(std::unique_ptr<Job> job)
{
    Job *added = m_jobs.emplace_back(std::move(job)).get();
    const TaskId task = added->task().id;
    connect(added, &Job::changed, this, [this, task] { emit taskQueued(task); });
    connect(added, &Job::endWanted, this,
            [this, task](Ending ending, const QString &detail) { emit endWanted(task, ending, detail); });
    connect(&added->outbox(), &Outbox::reportingEnd, this, &Workspace::reportingEnd);
    connect(&added->outbox(), &Outbox::standingChanged, this, &Workspace::capacityChanged);
    connect(
        added, &Job::closed, this,
        [this, added] {
            std::erase_if(m_jobs, [added](const auto &each) { return each.get() == added; });
            emit statusChanged();
        },
        Qt::QueuedConnection);
    added->begin();
}

void Workspace::admitAgain(const BoardId &board)
{
    for (const auto &job : m_jobs) {
        if (board == id())
            job->admitAgain();
    }
}

void Workspace::checkTasks(const QString &runtime)
{
    for (const auto &job : m_jobs) {
        if (runtime.isEmpty() || job->record().claim.runtimeId == runtime)
            job->outbox().checkStanding();
        if (runtime.isEmpty())
            job->review(m_capacity);
    }
}

bool Workspace::hasUnfinishedTasks() const
{
    return std::ranges::any_of(m_jobs, [](const auto &job) { return !job->task().isFinished(); });
}

bool Workspace::hasResultsToDeliver() const
{
    return std::ranges::any_of(m_jobs, [](const auto &job) { return job->task().isFinished(); });
}

void Workspace::abandonResults()
{
    for (const auto &job : m_jobs)
        job->close(Delivery::Undelivered);
}

Job *Workspace::runningJobWith(const QString &token) const
{
    // Digests are compared, so that the time taken says nothing about a token.
    const auto found = std::ranges::find_if(m_jobs, [wanted = digestOf(token, 64)](const auto &job) {
        const QString &own = job->record().agentsToken();
        return job->task().state == TaskState::Running && !own.isEmpty() && digestOf(own, 64) == wanted;
    });
    return found == m_jobs.end() ? nullptr : found->get();
}

bool Workspace::holds(const QString &serverTask) const
{
    return std::ranges::any_of(m_jobs, [&](const auto &job) { return job->record().claim.id == serverTask; });
}

Job *Workspace::find(const TaskId &task) const
{
    const auto found = std::ranges::find_if(m_jobs, [&](const auto &job) { return job->task().id == task; });
    return found == m_jobs.end() ? nullptr : found->get();
}

} // namespace hostler::multica
