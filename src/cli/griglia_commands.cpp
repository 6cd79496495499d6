#include "cli/griglia_commands.h"

#include "cli/board_commands.h"
#include "cli/console.h"
#include "control/engine_starter.h"
#include "core/files.h"
#include "setup/griglia_options.h"
#include "setup/griglia_units.h"

#include <QDir>

namespace hostler::cli {
namespace {

Result<GrigliaConfig> configFrom(const Context &context, const GrigliaOptions &options)
{
    return setup::configOf({.flags = options.flags, .environment = context.environment, .folder = QDir::currentPath()});
}

Result<BoardStatus> save(Context &context, const GrigliaConfig &config, bool mustAnswer)
{
    if (!context.profile.isEngineWanted())
        HOSTLER_TRY(context.profile.wantEngine(settingVariables(context.environment)));
    return context.engine.ask(api::SaveGriglia{config, mustAnswer}, kPatiently);
}

QString descriptionOf(const setup::GrigliaUnit &unit)
{
    const GrigliaConfig &config = *unit.config;
    const QString local = "local, with " + config.php;
    const QString docker = "docker, in " + config.container;
    std::vector<QStringList> rows{
        {"Application", config.repository},
        {"Agent", config.agent},
        {"Driver", fill("%1 %2 %3", config.tool(), config.model, config.effort).simplified()},
        {"Transport", config.transport == Transport::Auto     ? fill("auto: %1, or else %2", docker, local)
                      : config.transport == Transport::Docker ? docker
                                                              : local},
        {"Polls", config.interval
                      ? fill("every %1 s, as set; with no interval set, faster around a run", *config.interval)
                      : QString("every 10 s, and faster around a run")},
        {"Sessions",
         fill("%1 at once when the board multitasks; a retry after %2 s", config.maxParallel, config.retryDelay)}};
    if (!config.variables.names().isEmpty())
        rows.push_back({"Variables", config.variables.names().join(", ")});
    for (const QString &file : unit.files)
        rows.push_back({"Read", file});
    return table(rows, "  ");
}

/// An engine that a command has started to answer questions about the worker's tasks must make way.
Result<void> takeOver(const Profile &profile)
{
    ControlClient other(profile);
    if (!other.connectIfRunning())
        return {};
    std::ignore = other.call(api::Stop{.keepRuns = true});
    return other.waitForEngineToLeave();
}

} // namespace

Outcome addGriglia(Context &context, const GrigliaOptions &options)
{
    HOSTLER_TRY(checkedSettings(context, context.environment));
    HOSTLER_LET(config, configFrom(context, options));
    config.variables = setup::boardVariablesIn(context.environment);
    HOSTLER_LET(board, save(context, config, true));
    context.json ? printJson(toJson(board)) : print(boardTable({board}));
    return Exit::Success;
}

Outcome importGriglia(Context &context, bool dryRun)
{
    const setup::GrigliaUnits units = setup::findGrigliaUnits(context.environment);
    for (const QString &name : units.others)
        printErrors(fill("%1 is not enabled, so it is left out.\n", name), Style::Dim);
    if (units.enabled.empty())
        return failure("No enabled unit in %1 starts the stock Griglia worker. Add a board with: %2", units.folder,
                       context.profile.command("griglia add --repo DIR --agent KEY"));
    QJsonArray reports;
    QStringList imported;
    for (const setup::GrigliaUnit &unit : units.enabled) {
        const auto board = !unit.config ? unit.config.error()
                           : dryRun     ? Result<BoardStatus>(BoardStatus())
                                        : save(context, *unit.config, false);
        reports.append(QJsonObject{{"unit", unit.name},
                                   {"board", board && !dryRun ? toJson(*board) : QJsonValue()},
                                   {"error", board ? QJsonValue() : board.error().message}});
        if (!board) {
            printErrors(fill("%1 is not imported. %2\n", unit.name, board.error().message), Style::Bad);
            continue;
        }
        imported << unit.name;
        if (!context.json)
            print(unit.name + u'\n' + descriptionOf(unit)
                  + (dryRun ? QString()
                            : fill("  Added as %1. %2", board->id, board->problem).trimmed().prepend("  ") + u'\n')
                  + u'\n');
    }
    if (context.json)
        printJson(reports);
    else if (!imported.isEmpty() && !dryRun)
        print(fill("Hostler takes over each board when its old worker stops. Stopping one ends its sessions, so choose "
                   "a quiet "
                   "moment for:\n  systemctl --user disable --now %1\n",
                   imported.join(u' ')));
    return imported.size() == std::ssize(units.enabled) ? Exit::Success : Exit::Failure;
}

Outcome runGrigliaWorker(Context &context, const GrigliaOptions &options, const Hosts &hosts)
{
    HOSTLER_LET(config, configFrom(context, options));
    HOSTLER_LET(profile, options.hasOwnProfile
                             ? Result<Profile>(context.profile)
                             : Profile::named("griglia-" + config.fingerprint(), context.environment));
    if (platform::FileLock::isHeld(config.lockFile().toStdString()))
        return misuse("A worker for %1 in %2 is already running.", config.agent, config.repository);
    HOSTLER_TRY(checkedSettings({.profile = profile}, context.environment));
    if (options.dryRun) {
        HOSTLER_TRY(
            hosts.rehearseWorker(profile, config, options.once, [](const QString &line) { print(line + u'\n'); }));
        return Exit::Success;
    }
    HOSTLER_TRY(takeOver(profile));
    if (!options.once) {
        HOSTLER_TRY(hosts.serveAsWorker(profile, config));
        return Exit::Success;
    }
    HOSTLER_LET(said, startWorkerForOneSession(profile, config));
    print(said);
    return Exit::Success;
}

} // namespace hostler::cli
