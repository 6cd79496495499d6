#include "host/host.h"

#include "boards/griglia/applications.h"
#include "boards/multica/accounts.h"
#include "control/api.h"
#include "control/autostart.h"
#include "control/client.h"
#include "control/engine_starter.h"
#include "control/server.h"
#include "control/successor.h"
#include "core/files.h"
#include "core/log.h"
#include "engine/engine.h"
#include "host/endpoints.h"
#include "platform/signals.h"
#include "platform/this_process.h"

#include <QCoreApplication>
#include <QEventLoop>

namespace hostler {
namespace {

using namespace std::chrono_literals;

constexpr const char *kSuccessorVariable = "HOSTLER_IS_SUCCESSOR";

enum LoopExit { Leave = 0, RestartInPlace = 1, BecomeSuccessor = 2 };

Result<platform::FileLock> lockProfile(const Profile &profile, Hosting hosting)
{
    HOSTLER_TRY(makePrivateFolder(profile.folder()));
    std::error_code error;
    // A client that looks whether the lock is held takes it for an instant, and an engine that is leaving a little
    // longer.
    auto lock = platform::FileLock::acquire(
        profile.lockFile().toStdString(), hosting == Hosting::Background || hosting == Hosting::Thread ? 20ms : 2000ms,
        error);
    if (error == std::errc::device_or_resource_busy)
        return failure("An engine already serves this profile. See: %1", profile.command("daemon status"));
    if (error)
        return failure("Cannot lock %1: %2.", profile.lockFile(), causeOf(error));
    return lock;
}

/// An engine that nobody wants was started to answer a command, and leaves with it.
void leaveWhenUnwanted(ControlServer &server, Engine &engine, QEventLoop &loop)
{
    const auto leaveIfAlone = [&] {
        engine.wakeIfWanted();
        if (engine.state() == EngineState::Stopped && server.clientCount() == 0)
            loop.exit(Leave);
    };
    QObject::connect(&server, &ControlServer::clientLeft, &loop, leaveIfAlone);
    if (engine.state() == EngineState::Stopped)
        QTimer::singleShot(5s, &loop, leaveIfAlone);
}

void handleRestart(ControlServer &server, Hosting hosting, QEventLoop &loop)
{
    server.handle<api::Restart>([hosting, &loop](const api::Restart &params, const auto &done, PendingCall &) {
        const bool leaves = hosting == Hosting::Background || (params.makeWay && hosting == Hosting::Thread);
        if (params.makeWay && !leaves)
            return done(failure("An engine in the foreground serves this profile."));
        logInfo("engine", "restarting; the runs go on");
        done(api::Nothing());
        loop.exit(leaves ? Leave : hosting == Hosting::Service ? BecomeSuccessor : RestartInPlace);
    });
}

Result<int> serveOnce(const Profile &profile, const HostOptions &options)
{
    HOSTLER_LET(engine, Engine::start(profile));
    const auto addBoard = [&](Board &board) { engine->addBoard(board); };
    HOSTLER_LET(accounts, multica::Accounts::load(engine->services().forBoards(), addBoard));
    HOSTLER_LET(applications, griglia::Applications::load(engine->services().forBoards(), addBoard));
    if (options.onBoards)
        options.onBoards(*engine, *applications);
    HOSTLER_LET(server, ControlServer::listen(profile.socketFile()));
    QEventLoop loop;
    addEndpoints(*server, *engine);
    addBoardEndpoints(*server, *engine, *accounts, *applications);
    const auto connectIfRunning = [&] {
        if (engine->state() != EngineState::Running)
            return;
        accounts->start();
        applications->start();
    };
    QObject::connect(engine.get(), &Engine::statusChanged, &loop, connectIfRunning);
    connectIfRunning();
    handleRestart(*server, options.hosting, loop);
    // A task may have been queued while the engine was stopping.
    const auto leave = [&] { loop.exit(profile.isEngineWanted() ? RestartInPlace : Leave); };
    QObject::connect(
        engine.get(), &Engine::finished, &loop, [&] { accounts->leave(leave); },
        Qt::ConnectionType(Qt::QueuedConnection | Qt::SingleShotConnection));
    leaveWhenUnwanted(*server, *engine, loop);

    std::optional<SuccessorWatch> successor;
    if (!options.arguments.isEmpty()) {
        // One that is draining or stopped is about to leave, and the next would not know it.
        successor.emplace("hostler", profile, [&] {
            if (engine->state() != EngineState::Running)
                return false;
            logInfo("engine", "its program has been replaced; the runs go on");
            loop.exit(BecomeSuccessor);
            return true;
        });
    }
    std::optional<platform::EndRequests> endRequests;
    if (options.hosting != Hosting::Thread) {
        endRequests.emplace([&](platform::EndRequest request) {
            QMetaObject::invokeMethod(&loop, [&, request] {
                if (request == platform::EndRequest::Now)
                    return loop.quit();
                logInfo("engine", "SIGHUP received: draining, and exiting after the live runs");
                engine->drain();
            });
        });
    }
    if (options.onReady)
        options.onReady();
    const int exit = loop.exec();
    const bool wasDrained = engine->state() == EngineState::Stopping
                            && std::ranges::count(engine->services().holds.all(), HoldKind::Draining, &Hold::kind) > 0;
    if (engine->state() != EngineState::Stopped)
        logInfo("engine", wasDrained ? "drained: exiting" : "exited");
    return exit;
}

/// Holds the profile's lock throughout.
Result<int> serve(const Profile &profile, const HostOptions &options)
{
    HOSTLER_LET(lock, lockProfile(profile, options.hosting));
    std::ignore = lock;
    const bool isSupervised = options.hosting == Hosting::Foreground || options.hosting == Hosting::Worker;
    std::ignore = replaceFile(profile.pidFile(), QByteArray::number(QCoreApplication::applicationPid())
                                                     + (isSupervised ? "\nforeground" : ""));
    // A successor leaves things as they are: the engine may have been stopped, or given other settings, since its
    // start.
    const bool isSuccessor = qEnvironmentVariableIsSet(kSuccessorVariable);
    qunsetenv(kSuccessorVariable);
    if (options.wantWith && !isSuccessor)
        HOSTLER_TRY(profile.wantEngine(*options.wantWith));
    startLogging(profile.logFile(), options.hosting == Hosting::Foreground ? LogEcho::StandardError
                                    : options.hosting == Hosting::Worker   ? LogEcho::StandardOutput
                                                                           : LogEcho::None);
    for (;;) {
        auto exit = serveOnce(profile, options);
        if (!exit)
            logWarning("engine", "cannot start: %1", exit.error().message);
        if (!exit || *exit != RestartInPlace)
            return exit;
    }
}

} // namespace

Result<void> hostEngine(const Profile &profile, const HostOptions &options)
{
    platform::surviveFailedWrites();
    platform::raiseOpenFileLimit();
    HOSTLER_LET(exit, serve(profile, options));
    if (exit != BecomeSuccessor)
        return {};
    qputenv(kSuccessorVariable, "1");
    return SuccessorWatch::become("hostler", options.arguments);
}

Result<void> hostService(const Profile &profile, const QStringList &arguments)
{
    // Autostart has been turned off since the service first started. This is a restart, with the PATH of then.
    if (!Autostart(profile, {}).runsEngine())
        return profile.isEngineWanted() ? startHeadlessEngine(profile) : Result<void>();
    if (ControlClient other(profile); other.connectIfRunning()) {
        const auto asked = other.call(api::Restart{.makeWay = true});
        // Not a failure, or the service manager would try again and again.
        if (!asked && asked.error().kind != Error::Kind::Disconnected)
            return {};
        HOSTLER_TRY(other.waitForEngineToLeave());
    }
    return hostEngine(profile,
                      {.hosting = Hosting::Service, .wantWith = profile.engineVariables(), .arguments = arguments});
}

} // namespace hostler
