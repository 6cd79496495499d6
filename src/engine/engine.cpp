#include "engine/engine.h"

#include "core/log.h"
#include "core/version.h"

#include <QCoreApplication>

namespace hostler {
namespace {

/// More than finish between two questions of a client that keeps asking.
constexpr std::size_t kFinishedRemembered = 64;

} // namespace

Result<std::unique_ptr<Engine>> Engine::start(const Profile &profile)
{
    HOSTLER_LET(store, Store::open(profile.storeFile()));
    HOSTLER_LET(holds, store.holds());
    std::unique_ptr<Engine> engine(new Engine(profile, std::move(store), std::move(holds)));
    HOSTLER_TRY(engine->m_scheduler.recover());
    engine->wakeIfWanted();
    return engine;
}

Engine::Engine(const Profile &profile, Store store, std::vector<StoredHold> holds)
    : m_services(profile, std::move(store), std::move(holds))
    , m_localBoard(profile, m_services.store)
    , m_scheduler(m_services)
    , m_tasks(m_services, m_localBoard, m_scheduler)
    , m_signInWatch(m_services, m_localBoard)
    , m_cleaner(m_services, m_scheduler, m_tasks)
{
    // Queued, so that the tool starts first.
    connect(this, &Engine::statusChanged, this, &Engine::stayAwakeForRuns, Qt::QueuedConnection);
    m_scheduler.addBoard(m_localBoard);
    connect(&m_services.requests, &Requests::changed, this, &Engine::noteChange, Qt::QueuedConnection);
    connect(&m_scheduler, &Scheduler::taskChanged, this, &Engine::taskChanged);
    connect(&m_scheduler, &Scheduler::runsChanged, this, &Engine::noteChange);
    // Queued, because a hold may be placed inside a transaction, and listeners read the store.
    connect(&m_services.holds, &Holds::changed, this, &Engine::noteChange, Qt::QueuedConnection);
    connect(&m_services.settings, &LiveSettings::mayHaveChanged, this, &Engine::noteChange);
    connect(&m_services.discovery, &Discovery::learned, this, &Engine::noteChange);
    connect(&m_services.quotas, &Quotas::changed, this, &Engine::noteChange, Qt::QueuedConnection);
    connect(&m_scheduler, &Scheduler::taskFinished, this, [this](const Task &task) {
        ++m_finishedCount;
        m_lastFinished.push_back(task);
        if (m_lastFinished.size() > kFinishedRemembered)
            m_lastFinished.pop_front();
    });
}

FinishedTasks Engine::finishedTasks(qint64 seen) const
{
    const qint64 unseen = m_finishedCount - std::clamp<qint64>(seen, 0, m_finishedCount);
    return {
        .tasks = {m_lastFinished.end() - std::min<qint64>(unseen, std::ssize(m_lastFinished)), m_lastFinished.end()},
        .count = m_finishedCount};
}

EngineStatus Engine::status()
{
    const Settings settings = m_services.settings.forEngine().valueOr({});
    std::vector<BoardStatus> boards;
    std::ranges::transform(m_scheduler.boards(), std::back_inserter(boards), &Board::status);
    std::vector<ToolStatus> tools = m_services.discovery.statuses(settings);
    for (ToolStatus &tool : tools)
        tool.quota = m_services.quotas.of(tool.key);
    return {.state = m_state,
            .pid = QCoreApplication::applicationPid(),
            .version = version(),
            .revision = m_revision,
            .maxConcurrent = settings.maxConcurrent,
            .tools = tools,
            .boards = boards,
            .runs = m_scheduler.liveRuns(),
            .holds = m_services.holds.all(),
            .requests = m_services.requests.waiting(),
            .update = UpdateStatus::of(m_services.profile)};
}

void Engine::wakeIfWanted()
{
    if (m_state != EngineState::Stopped || !m_services.profile.isEngineWanted())
        return;
    m_services.settings.setEngineVariables(m_services.profile.engineVariables());
    enter(EngineState::Running);
    m_cleaner.startRoutine();
    m_dailyUpdate.start();
    m_services.discovery.start();
}

void Engine::stayAwakeForRuns()
{
    if (m_scheduler.isIdle() || !m_services.settings.forEngine().valueOr({}).staysAwake)
        m_stayAwake.reset();
    else if (!m_stayAwake)
        m_stayAwake.emplace();
}

Result<void> Engine::pause()
{
    const QString message =
        "Hostler is paused, and starts no task until you run: " + m_services.profile.command("daemon resume");
    return m_services.holds.place({.hold = {.kind = HoldKind::Paused, .message = message}});
}

void Engine::resume()
{
    // Ending a pause must not send the whole queue into a usage limit that still stands.
    const bool wasPaused = std::ranges::any_of(m_services.holds.all(), &Hold::isDeliberate);
    for (const HoldKind kind : wasPaused ? std::array{HoldKind::Paused, HoldKind::Draining}
                                         : std::array{HoldKind::UsageLimit, HoldKind::SignedOut})
        m_services.holds.lift(kind);
    if (m_state == EngineState::Draining)
        enter(EngineState::Running);
}

void Engine::drain()
{
    if (m_state != EngineState::Running)
        return;
    const char *message =
        "The engine is draining: it lets the live runs finish and exits. Queued tasks wait for its next start.";
    std::ignore = m_services.holds.place({.hold = {.kind = HoldKind::Draining, .message = message}});
    enter(EngineState::Draining);
}

void Engine::stop(Runs runs)
{
    // First, so that an engine which dies while it stops is not brought back.
    m_services.profile.unwantEngine();
    enter(EngineState::Stopping);
    if (runs == Runs::Keep)
        emit finished();
    else
        m_scheduler.interruptAll();
}

void Engine::enter(EngineState state)
{
    m_state = state;
    logInfo("engine", "%1 (version %2, process %3)", nameOf(state), version(), QCoreApplication::applicationPid());
    allowTasks();
    noteChange();
}

void Engine::allowTasks()
{
    // A new version takes nothing until it has proved itself. The updater may die, so its word is not waited for.
    const bool isOnProbation = UpdateStatus::of(m_services.profile).stage == UpdateStage::Switching;
    m_scheduler.setStartsTasks(m_state == EngineState::Running && !isOnProbation);
    if (isOnProbation)
        QTimer::singleShot(200, this, &Engine::allowTasks);
}

void Engine::noteChange()
{
    ++m_revision;
    const bool isLeaving = m_state == EngineState::Draining || m_state == EngineState::Stopping;
    if (isLeaving && m_scheduler.isIdle()) {
        if (std::exchange(m_state, EngineState::Stopping) == EngineState::Draining)
            m_services.profile.unwantEngine();
        emit finished();
    }
    emit statusChanged();
}

} // namespace hostler
