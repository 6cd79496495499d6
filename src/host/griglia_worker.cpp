#include "host/griglia_worker.h"

#include "boards/griglia/applications.h"
#include "boards/griglia/briefing.h"
#include "core/files.h"
#include "core/json.h"
#include "engine/engine.h"
#include "host/host.h"
#include "tools/invocation.h"

#include <QThread>

namespace hostler {
namespace {

using griglia::Application;

/// A unit that is restarted is back long before this. One that was stopped must not leave its agents at work.
constexpr std::chrono::minutes kLongestAbsence(1);

Result<void> serve(const Profile &profile, const GrigliaConfig &config, std::optional<int> sessions,
                   const QStringList &arguments, const std::function<void(Engine &, Application &)> &onBoard)
{
    const auto addBoard = [&](Engine &engine, griglia::Applications &applications) {
        onBoard(engine, applications.addForWorker(config, {.sessions = sessions, .withoutEngine = kLongestAbsence}));
    };
    auto served = hostEngine(profile, {.hosting = Hosting::Worker,
                                       .wantWith = settingVariables(Environment::current()),
                                       .arguments = arguments,
                                       .onBoards = addBoard});
    // Only its unit brings a worker back. An engine that a command starts meanwhile has no board, and should not stay.
    if (served)
        profile.unwantEngine();
    return served;
}

Result<void> rehearseOnce(griglia::Artisan &artisan, const Settings &settings, bool once,
                          const std::function<void(const QString &)> &say)
{
    const GrigliaConfig &config = artisan.config();
    HOSTLER_LET(snapshot, artisan.snapshot(griglia::Depth::Full));
    if (snapshot.limitedUntil) {
        say(fill("the board reports a usage limit until %1", momentText(*snapshot.limitedUntil)));
        return {};
    }
    int room = snapshot.isMultitasking && !once ? config.maxParallel : 1;
    for (const griglia::Item &item : snapshot.items) {
        if (!item.wantsWork() || room-- <= 0)
            continue;
        Task task;
        griglia::assign(task, config, item);
        const Order order = griglia::orderOf(artisan, item, task);
        HOSTLER_LET(installed, findToolFor(settings, task.tool, order, artisan.environment()));
        const Invocation invocation =
            invocationOf(installed, {.task = task, .order = order, .filesFolder = "RUN_FOLDER"});
        QJsonArray words;
        for (const QString &word : invocation.arguments)
            words.append(invocation.brief.secrets.masked(word));
        say(fill("would claim and dispatch task %1 to %2", item.id, task.tool));
        say(QString::fromUtf8(QJsonDocument(words).toJson(QJsonDocument::Compact)));
    }
    return {};
}

} // namespace

Result<void> serveAsWorker(const QStringList &arguments, const Profile &profile, const GrigliaConfig &config)
{
    return serve(profile, config, std::nullopt, arguments, [](Engine &, Application &) {});
}

Result<void> serveOneSession(const Profile &profile, const GrigliaConfig &config,
                             const std::function<void()> &onStarted)
{
    Result<void> outcome;
    HOSTLER_TRY(serve(profile, config, 1, {}, [&](Engine &engine, Application &board) {
        const auto leave = [&] {
            if (const BoardStatus status = board.status(); status.trouble)
                outcome = failure("%1", status.problem);
            else
                onStarted();
            engine.drain();
        };
        QObject::connect(&board.poller(), &griglia::Poller::idle, &board, leave, Qt::SingleShotConnection);
    }));
    return outcome;
}

Result<void> rehearseWorker(const Profile &profile, const GrigliaConfig &config, bool once,
                            const std::function<void(const QString &)> &say)
{
    std::error_code error;
    const auto lock =
        platform::FileLock::acquire(config.lockFile().toStdString(), std::chrono::milliseconds(20), error);
    if (error)
        return failure("Cannot lock %1: %2.", config.lockFile(), causeOf(error));
    HOSTLER_LET(settings, Settings::load(profile, Environment::current()));
    griglia::Artisan artisan = griglia::Artisan(config).resolved();
    say("the transport is " + nameOf(artisan.config().transport));
    for (;; QThread::sleep(config.interval.value_or(GrigliaConfig::kUsualInterval))) {
        auto rehearsed = rehearseOnce(artisan, settings, once, say);
        if (once)
            return rehearsed;
        if (!rehearsed)
            say(rehearsed.error().message);
    }
}

} // namespace hostler
