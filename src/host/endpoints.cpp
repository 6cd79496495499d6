#include "host/endpoints.h"

#include "control/api.h"
#include "control/server.h"
#include "core/updater.h"
#include "engine/engine.h"
#include "engine/task_queries.h"

#include <limits>

namespace hostler {
namespace {

constexpr qint64 kNoLimit = std::numeric_limits<qint64>::max();

void addDaemonEndpoints(ControlServer &server, Engine &engine)
{
    server.handle<api::Status>([&engine](const api::Status &params, const Done<EngineStatus> &done, PendingCall &call) {
        if (params.seenRevision != engine.revision())
            return done(engine.status());
        // Queued, so that one answer covers a burst of changes.
        QObject::connect(
            &engine, &Engine::statusChanged, &call, [&engine, done] { done(engine.status()); },
            Qt::ConnectionType(Qt::QueuedConnection | Qt::SingleShotConnection));
    });
    server.handle<api::DiskUsage>([&engine](const api::DiskUsage &params, const auto &done, PendingCall &call) {
        engine.cleaner().request(cleanup::Mode::Report, params.environment, &call, done);
    });
    server.handle<api::Clean>([&engine](const api::Clean &params, const auto &done, PendingCall &call) {
        engine.cleaner().request(cleanup::Mode::Clean, params.environment, &call, done);
    });
    server.handle<api::Update>([&engine](const api::Update &params, const auto &done, PendingCall &call) {
        const auto start = [params, profile = engine.services().profile]() -> Result<api::Nothing> {
            HOSTLER_TRY(startUpdater(profile, params.onlyCheck ? UpdateDepth::Check : UpdateDepth::Install));
            return api::Nothing();
        };
        engine.services().workers.run(&call, start, done);
    });
    answerNow<api::Hello>(server, [](const api::Hello &) { return api::Nothing(); });
    answerNow<api::Pause>(server, [&engine](const api::Pause &) -> Result<api::Nothing> {
        HOSTLER_TRY(engine.pause());
        return api::Nothing();
    });
    answerNow<api::Resume>(server, [&engine](const api::Resume &) {
        engine.resume();
        return api::Nothing();
    });
    answerNow<api::Drain>(server, [&engine](const api::Drain &) {
        EngineStatus before = engine.status();
        engine.drain();
        return before;
    });
    answerNow<api::Stop>(server, [&engine](const api::Stop &params) {
        EngineStatus before = engine.status();
        engine.stop(params.keepRuns ? Engine::Runs::Keep : Engine::Runs::Interrupt);
        return before;
    });
}

void followTask(Engine &engine, const api::Progress &params, const Done<TaskProgress> &done, PendingCall &call)
{
    const auto answerIfNews = [&engine, &call, params, done] {
        if (call.isAnswered())
            return;
        auto progress = taskProgress(engine.services(), params.task, params.afterEvent, params.limit);
        if (progress) {
            progress->revision = engine.revision();
            progress->engineState = engine.state();
            progress->usage += engine.liveUsageOf(params.task);
        }
        if (!progress || !progress->events.empty() || params.seenRevision != engine.revision())
            done(std::move(progress));
    };
    answerIfNews();
    if (call.isAnswered())
        return;
    QObject::connect(&engine, &Engine::statusChanged, &call, answerIfNews, Qt::QueuedConnection);
    QObject::connect(&engine, &Engine::taskChanged, &call, [answerIfNews, task = params.task](const TaskId &changed) {
        if (changed == task)
            answerIfNews();
    });
}

void followEndings(Engine &engine, const api::Finished &params, const Done<FinishedTasks> &done, PendingCall &call)
{
    const auto answerIfNews = [&engine, params, done] {
        const FinishedTasks finished = engine.finishedTasks(params.seenCount.value_or(kNoLimit));
        if (finished.count != params.seenCount)
            done(finished);
    };
    QObject::connect(&engine, &Engine::statusChanged, &call, answerIfNews, Qt::QueuedConnection);
    answerIfNews();
}

Done<Phrase> asOutcome(const Done<api::Outcome> &done)
{
    return [done](const Result<Phrase> &words) {
        done(words ? Result<api::Outcome>({{words->text()}, *words}) : words.error());
    };
}

void addToolEndpoints(ControlServer &server, Engine &engine)
{
    Services &services = engine.services();
    answerNow<api::CheckTools>(server, [&engine, &services](const api::CheckTools &) -> Result<api::Nothing> {
        if (const auto settings = services.settings.forEngine(); !settings)
            return settings.error();
        services.discovery.lookAgain();
        engine.noteChange(); // Some are now being asked.
        return api::Nothing();
    });
    server.handle<api::ListModels>([&services](const api::ListModels &params, const auto &done, PendingCall &) {
        const auto settings = services.settings.forEngine();
        const auto installed = settings ? findTool(*settings, params.tool, Environment::current()) : settings.error();
        installed ? services.discovery.listModels(*installed, asItems(done)) : done(installed.error());
    });
}

void addTaskEndpoints(ControlServer &server, Engine &engine)
{
    Services &services = engine.services();
    TaskCommands &tasks = engine.tasks();
    answerNow<api::List>(server, [&services](const api::List &params) {
        return taskPage(services, params.limit, params.before, params.search);
    });
    answerNow<api::Show>(server, [&services](const api::Show &params) { return taskDetails(services, params.task); });
    answerNow<api::SendReply>(server, [&tasks](const api::SendReply &params) {
        return tasks.reply(params.task, params.text, params.environment);
    });
    answerNow<api::Retry>(server,
                          [&tasks](const api::Retry &params) { return tasks.retry(params.task, params.environment); });
    server.handle<api::Progress>(std::bind_front(followTask, std::ref(engine)));
    server.handle<api::Finished>(std::bind_front(followEndings, std::ref(engine)));
    answerNow<api::EarlierEvents>(server, [&services](const api::EarlierEvents &params) {
        return services.store.eventsBefore(params.task, params.beforeEvent.value_or(kNoLimit), params.limit);
    });
    server.handle<api::ListLosses>([&tasks](const api::ListLosses &params, const auto &done, PendingCall &) {
        tasks.losses(params.task, params.environment, done);
    });
    server.handle<api::Submit>(
        [&tasks](const api::Submit &params, const auto &done, PendingCall &) { tasks.submit(params, done); });
    server.handle<api::Cancel>(
        [&tasks](const api::Cancel &params, const auto &done, PendingCall &) { tasks.cancel(params.task, done); });
    server.handle<api::Diff>([&tasks](const api::Diff &params, const auto &done, PendingCall &) {
        tasks.changes(params.task, params.withPatch ? Detail::WithPatch : Detail::Summary, params.environment, done);
    });
    server.handle<api::Apply>([&tasks](const api::Apply &params, const auto &done, PendingCall &) {
        tasks.apply(params.task, params.environment, asOutcome(done));
    });
    server.handle<api::Discard>([&tasks](const api::Discard &params, const auto &done, PendingCall &) {
        using Force = TaskCommands::Force;
        tasks.discard(params.task, params.force ? Force::Yes : Force::No, params.environment, asOutcome(done));
    });
}

} // namespace

void addEndpoints(ControlServer &server, Engine &engine)
{
    QObject::connect(&server, &ControlServer::requestArrived, &engine, &Engine::wakeIfWanted);
    addDaemonEndpoints(server, engine);
    addToolEndpoints(server, engine);
    addTaskEndpoints(server, engine);
}

} // namespace hostler
