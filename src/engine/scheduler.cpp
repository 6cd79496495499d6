#include "engine/scheduler.h"

#include "core/free_space.h"
#include "core/log.h"
#include "engine/fallback.h"

#include <QDir>
#include <QUuid>

namespace hostler {

using namespace std::chrono_literals;

Scheduler::Scheduler(Services &services)
    : m_services(services)
{
    // Queued, because a hold may be placed inside a transaction, or by `schedule` itself.
    connect(&services.holds, &Holds::changed, this, &Scheduler::schedule, Qt::QueuedConnection);
    connect(&services.settings, &LiveSettings::mayHaveChanged, this, &Scheduler::schedule);
    connect(&services.quotas, &Quotas::changed, this, &Scheduler::schedule, Qt::QueuedConnection);
    // Whatever failed tries again within a second, so a longer quiet means that the store works.
    m_storeRecovery.setSingleShot(true);
    m_storeRecovery.setInterval(3s);
    m_storeRecovery.callOnTimeout(this, [this] { m_services.holds.lift(HoldKind::StoreFailing); });
    m_diskRecovery.setInterval(10s);
    m_diskRecovery.callOnTimeout(this, &Scheduler::checkDisk);
}

void Scheduler::addBoard(Board &board)
{
    m_boards.push_back(&board);
    connect(&board, &Board::taskQueued, this, [this](const TaskId &task) {
        schedule();
        emit taskChanged(task);
        emit runsChanged();
    });
    connect(&board, &Board::aboutToClaim, this, &Scheduler::checkDisk);
    connect(&board, &Board::taskSettled, this, &Scheduler::tellClients);
    connect(&board, &Board::statusChanged, this, &Scheduler::runsChanged, Qt::QueuedConnection);
    // Queued, because a board may ask while it is being offered the capacity.
    connect(&board, &Board::endWanted, this, &Scheduler::endForBoard, Qt::QueuedConnection);
    connect(&board, &QObject::destroyed, this, [this, gone = &board] { std::erase(m_boards, gone); });
    connect(&board, &QObject::destroyed, this, &Scheduler::runsChanged, Qt::QueuedConnection);
    for (const auto &[task, run] : m_runs) {
        if (boardOf(run->task()) == &board)
            run->keepLoginFresh(board);
    }
    schedule();
    emit runsChanged();
}

Result<void> Scheduler::recover()
{
    HOSTLER_LET(records, m_services.store.liveRuns());
    for (const RunRecord &record : records) {
        HOSTLER_LET(task, m_services.store.task(record.task));
        logInfo("run", "task %1, run %2: attaching", task.id, record.id);
        adopt(task, record).attach();
    }
    // An engine may have died between storing an ending and removing the run's folder.
    for (const QString &name : QDir(m_services.profile.runsFolder()).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (const auto ending = m_services.store.endingOf({name}); ending && *ending)
            m_services.workers.run([folder = RunFolder(m_services.profile, {name})] { folder.remove(); });
    }
    return {};
}

void Scheduler::setStartsTasks(bool starts)
{
    m_startsTasks = starts;
    schedule();
}

std::vector<LiveRun> Scheduler::liveRuns() const
{
    std::vector<LiveRun> runs;
    runs.reserve(m_runs.size());
    for (const auto &[task, run] : m_runs) {
        runs.push_back({.id = run->record().id,
                        .task = task,
                        .title = run->task().title,
                        .tool = run->task().tool,
                        .askedBy = run->task().askedBy,
                        .directory = run->task().checkout.directory,
                        .startedAt = run->record().startedAt});
    }
    std::ranges::sort(runs, std::less(), [](const LiveRun &run) { return run.startedAt.toMSecsSinceEpoch(); });
    return runs;
}

Usage Scheduler::liveUsageOf(const TaskId &task) const
{
    const auto live = m_runs.find(task);
    return live == m_runs.end() ? Usage() : live->second->usageSoFar();
}

void Scheduler::schedule()
{
    Holds &holds = m_services.holds;
    const auto settings = m_services.settings.forEngine();
    if (settings)
        holds.lift(HoldKind::BrokenSettings);
    else
        std::ignore = holds.place({.hold = {.kind = HoldKind::BrokenSettings, .message = settings.error().message}});
    if (settings) {
        holdIfDiskIsLow(*settings);
        m_services.quotas.keepReserves(*settings);
    }
    if (const auto started = settings ? startWhatFits(*settings) : Result<void>(); !started)
        onStoreFailed(started.error());
    const Capacity left = capacity(settings.valueOr({}));
    for (Board *board : m_boards)
        board->offer(left);
}

void Scheduler::checkDisk()
{
    const auto settings = m_services.settings.forEngine();
    if (!settings || !holdIfDiskIsLow(*settings))
        return;
    const Capacity left = capacity(*settings);
    for (Board *board : m_boards)
        board->offer(left);
}

bool Scheduler::holdIfDiskIsLow(const Settings &settings)
{
    const bool wasLow = m_diskRecovery.isActive();
    const std::optional<QString> folder = folderShortOfSpace(m_services.profile, settings);
    if (folder) {
        const QString message =
            fill("The disk of %1 has less than %2 free, so no task starts. See: %3", *folder,
                 sizeText(settings.minFreeSpace.bytes), m_services.profile.command("daemon disk-usage"));
        std::ignore = m_services.holds.place({.hold = {.kind = HoldKind::LowDisk, .message = message}});
        m_diskRecovery.start();
    } else if (wasLow) {
        m_services.holds.lift(HoldKind::LowDisk);
        m_diskRecovery.stop();
    }
    return wasLow != folder.has_value();
}

Result<void> Scheduler::startWhatFits(const Settings &settings)
{
    for (Capacity free = capacity(settings); free.freeSlots > 0; free = capacity(settings)) {
        std::optional<Task> first;
        Board *source = nullptr;
        for (Board *board : m_boards) {
            HOSTLER_LET(task, board->next(free));
            if (task && (!first || task->queuePosition < first->queuePosition)) {
                first = task;
                source = board;
            }
        }
        if (!first)
            break;
        const std::optional<QString> handover = chooseTool(*first, free, settings);
        HOSTLER_TRY(start(*source, *first, handover));
    }
    return {};
}

Capacity Scheduler::capacity(const Settings &settings) const
{
    const bool isOpen = m_startsTasks && m_services.holds.covering({}).empty();
    Capacity free{.freeSlots = isOpen ? settings.maxConcurrent - std::ssize(m_runs) : 0,
                  .holds = m_services.holds.all()};
    for (const Hold &hold : free.holds)
        free.unavailableTools.push_back(hold.tool);
    std::map<ToolKey, int> live;
    for (const auto &[task, run] : m_runs) {
        ++live[run->task().tool];
        free.busyDirectories << run->task().checkout.directory;
    }
    for (const auto &[tool, count] : live) {
        if (count >= settings.tool(tool).maxConcurrent.value_or(count + 1))
            free.unavailableTools.push_back(tool);
    }
    addFallbacks(free, settings);
    return free;
}

Result<void> Scheduler::start(Board &board, Task task, const std::optional<QString> &notice)
{
    const RunRecord record{.id = {QUuid::createUuid().toString(QUuid::Id128).left(12)},
                           .task = task.id,
                           .startedAt = QDateTime::currentDateTimeUtc()};
    task.state = TaskState::Running;
    task.startedAt = task.startedAt.value_or(record.startedAt);
    task.reason.reset();
    task.detail.clear();
    // Stored first: a record with no process can be recovered, the reverse cannot.
    HOSTLER_TRY(m_services.store.transaction([&]() -> Result<void> {
        HOSTLER_TRY(m_services.store.addRun(record));
        if (notice)
            HOSTLER_TRY(m_services.store.addEvents(task.id, {Event::now(EventKind::Notice, *notice)}));
        return m_services.store.saveTask(task);
    }));
    adopt(task, record).launch(board);
    logInfo("run", "task %1, run %2: started with %3 (%4)", task.id, record.id, task.tool, task.title);
    tellBoard(task);
    tellClients(task);
    return {};
}

Run &Scheduler::adopt(const Task &task, const RunRecord &record)
{
    auto &run = m_runs[task.id] = std::make_unique<Run>(m_services, task, record);
    if (Board *board = boardOf(task))
        run->keepLoginFresh(*board);
    connect(run.get(), &Run::eventsAdded, this, [this, id = task.id] { emit taskChanged(id); });
    connect(run.get(), &Run::progressed, this, [this, task](const RunProgress &progress) {
        if (Board *board = boardOf(task))
            board->runProgressed(task.id, progress);
    });
    connect(run.get(), &Run::storeFailed, this, &Scheduler::onStoreFailed);
    connect(run.get(), &Run::ended, this, &Scheduler::onEnded);
    return *run;
}

void Scheduler::onEnded(const Task &task)
{
    // It is still on the stack.
    Run *run = m_runs.extract(task.id).mapped().release();
    run->setParent(this);
    run->deleteLater();
    tellBoard(task);
    // Before the clients hear of it, so that a task which resumes at once is never seen waiting.
    schedule();
    tellClients(task);
}

void Scheduler::tellBoard(const Task &task)
{
    if (Board *board = boardOf(task))
        board->taskChanged(task);
}

void Scheduler::tellClients(const Task &task)
{
    if (const Board *board = boardOf(task);
        task.isFinished() && (!board || !board->hasLastWord() || task.delivery != Delivery::Pending))
        emit taskFinished(task);
    emit runsChanged();
    emit taskChanged(task.id);
}

void Scheduler::onStoreFailed(const Error &error)
{
    const QString message = error.message + " Nothing is lost: the runs go on, and are recorded once it works again.";
    std::ignore = m_services.holds.place({.hold = {.kind = HoldKind::StoreFailing, .message = message}});
    m_storeRecovery.start();
}

Result<void> Scheduler::cancel(Task task)
{
    if (const auto live = m_runs.find(task.id); live != m_runs.end())
        return live->second->stop(Ending::Cancelled);
    return endQueued(std::move(task), Ending::Cancelled, {});
}

void Scheduler::endForBoard(const TaskId &id, Ending ending, const QString &detail)
{
    const auto task = m_services.store.task(id);
    if (task && task->state == TaskState::Running && ending != Ending::Cancelled)
        return;
    const auto ended = !task                         ? task.error()
                       : ending == Ending::Cancelled ? cancel(*task)
                                                     : endQueued(*task, ending, detail);
    if (ended)
        return;
    onStoreFailed(ended.error());
    QTimer::singleShot(1s, this, [=, this] { endForBoard(id, ending, detail); });
}

Result<void> Scheduler::endQueued(Task task, Ending ending, const QString &detail)
{
    if (task.isFinished())
        return {};
    task.state = ending == Ending::Cancelled ? TaskState::Cancelled : TaskState::Failed;
    task.reason = ending;
    task.detail = detail;
    task.endedAt = QDateTime::currentDateTimeUtc();
    HOSTLER_TRY(m_services.store.transaction([&]() -> Result<void> {
        HOSTLER_TRY(m_services.store.addEvents(
            task.id, {Event::now(EventKind::Notice, detail.isEmpty() ? "Cancelled." : detail)}));
        HOSTLER_TRY(m_services.store.saveAnswer(task.id, {}));
        return m_services.store.saveTask(task);
    }));
    tellBoard(task);
    tellClients(task);
    return {};
}

void Scheduler::interruptAll()
{
    for (const auto &[task, run] : m_runs)
        std::ignore = run->stop(Ending::Interrupted); // The exit record says so too.
}

Board *Scheduler::boardOf(const Task &task) const
{
    const auto found = std::ranges::find(m_boards, task.board, &Board::id);
    return found == m_boards.end() ? nullptr : *found;
}

} // namespace hostler
