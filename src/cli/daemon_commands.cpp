#include "cli/board_commands.h"
#include "cli/console.h"
#include "cli/machine_commands.h"
#include "control/engine_starter.h"
#include "control/successor.h"
#include "core/files.h"
#include "core/updater.h"
#include "core/version.h"

#include <QDeadlineTimer>
#include <QThread>

namespace hostler::cli {
namespace {

/// Empty when no engine is at work. It starts none.
Result<std::optional<EngineStatus>> runningEngine(Context &context)
{
    if (!context.engine.connectIfRunning())
        return std::optional<EngineStatus>();
    const auto status = context.engine.call(api::Status());
    if (!status && status.error().kind != Error::Kind::Disconnected)
        return status.error();
    return status && status->state != EngineState::Stopped ? std::optional(*status) : std::nullopt;
}

Result<Environment> checkedVariables(const Context &context, const Environment &flags)
{
    Environment variables = settingVariables(context.environment);
    variables.merge(flags);
    HOSTLER_TRY(checkedSettings(context, variables));
    return variables;
}

Outcome say(const Context &context, const QString &message)
{
    return reportMessage(context, api::Message{message});
}

QString stateOf(const ToolStatus &tool)
{
    if (!tool.path)
        return tool.install.isEmpty() ? QString("not found") : "not found; to install: " + tool.install;
    const QString quota = tool.quota
                              ? fill(" (%1% used, until %2)", tool.quota->usedPercent, momentText(tool.quota->resetsAt))
                              : QString();
    return fill("%1 %2%3%4", *tool.path, tool.version, tool.signedIn == false ? " (not signed in)" : "", quota);
}

QString toolTable(const EngineStatus &status)
{
    std::vector<QStringList> rows;
    for (const ToolStatus &tool : status.toolsInUse())
        rows.push_back({tool.key.text, stateOf(tool)});
    return table(rows, "  ");
}

Outcome reportStarted(Context &context, const char *verb)
{
    HOSTLER_LET(status, context.engine.ask(api::Status()));
    if (context.json) {
        printJson(toJson(status));
        return Exit::Success;
    }
    print(fill("The engine %1 (process %2).\n", verb, status.pid.value_or(0)));
    for (const Hold &hold : status.holds)
        printErrors(hold.describe() + u'\n', Style::Warning);
    if (!status.hasTool())
        printErrors("No AI tool was found on PATH:\n" + toolTable(status), Style::Warning);
    return Exit::Success;
}

void printStatus(const EngineStatus &status)
{
    print(fill("Hostler %1 is %2 (process %3).\n", status.version, nameOf(status.state), status.pid.value_or(0)),
          Style::Bold);
    for (const Hold &hold : status.holds)
        print(hold.describe() + u'\n', Style::Warning);
    if (!status.update.version.isEmpty() && status.update.stage != UpdateStage::Installed)
        print(status.update.words.text() + u'\n', Style::Warning);
    print("\nTools\n" + toolTable(status));
    print("\nBoards\n  " + boardTable(status.boards).trimmed().replace(u'\n', "\n  ") + u'\n');
    if (!status.requests.empty())
        print(fill("\n%1 for you. See: hostler request list\n", counted(std::ssize(status.requests), "request")),
              Style::Warning);
    std::vector<QStringList> runs;
    for (const LiveRun &run : status.runs) {
        const std::chrono::milliseconds elapsed(run.startedAt.msecsTo(QDateTime::currentDateTimeUtc()));
        runs.push_back({run.task.text, run.tool.text, clockText(elapsed),
                        run.askedBy.isEmpty() ? run.title : fill("%1 (asked by %2)", run.title, run.askedBy)});
    }
    print(fill("\nRuns: %1 of at most %2\n", status.runs.size(), status.maxConcurrent) + table(runs, "  "));
}

/// The lock goes a moment after the socket. Until then a new engine could not start.
void waitForLock(const Profile &profile)
{
    const QDeadlineTimer deadline(std::chrono::seconds(10));
    while (engineHoldsLock(profile) && !profile.isEngineWanted() && !deadline.hasExpired())
        QThread::msleep(2);
}

} // namespace

Outcome startDaemon(Context &context, const Environment &flags, const ServeInForeground &foreground)
{
    HOSTLER_LET(variables, checkedVariables(context, flags));
    if (foreground) {
        HOSTLER_TRY(foreground(context.profile, variables));
        return Exit::Success;
    }
    HOSTLER_LET(running, runningEngine(context));
    if (running && running->state != EngineState::Running)
        return failure("The engine is %1. Start it when it has exited, or take a drain back with: %2",
                       nameOf(running->state), context.profile.command("daemon resume"));
    if (running && !flags.entries().isEmpty())
        return failure("The engine is already running. Give these options to: %1",
                       context.profile.command("daemon restart"));
    if (!running)
        HOSTLER_TRY(context.profile.wantEngine(variables));
    return reportStarted(context, running ? "is already running" : "has started");
}

Outcome restartDaemon(Context &context, const Environment &flags)
{
    HOSTLER_LET(variables, checkedVariables(context, flags));
    HOSTLER_TRY(context.profile.wantEngine(variables));
    if (!context.engine.connectIfRunning())
        return reportStarted(context, "has started");
    if (const auto asked = context.engine.call(api::Restart());
        !asked && asked.error().kind != Error::Kind::Disconnected)
        return asked.error();
    HOSTLER_TRY(context.engine.waitForEngineToLeave());
    return reportStarted(context, "has restarted");
}

Outcome stopDaemon(Context &context, bool keepRuns)
{
    context.profile.unwantEngine();
    // An engine that died may have left runs, and only an engine can interrupt those.
    if (!context.engine.connectIfRunning() && isEmptyFolder(context.profile.runsFolder()))
        return say(context, "The engine is not running.");
    HOSTLER_LET(before, context.engine.ask(api::Stop{keepRuns}));
    HOSTLER_TRY(context.engine.waitForEngineToLeave());
    waitForLock(context.profile);
    if (before.runs.empty())
        return say(context, "The engine has stopped.");
    return say(context, fill(keepRuns ? "The engine has stopped, and left %1 going."
                                      : "The engine has stopped, and interrupted %1 until its next start.",
                             counted(std::ssize(before.runs), "run")));
}

Outcome drainDaemon(Context &context)
{
    if (!context.profile.isEngineWanted())
        return say(context, "The engine is not running.");
    HOSTLER_LET(before, context.engine.ask(api::Drain()));
    if (!before.runs.empty())
        return say(context, fill("Draining: the engine starts nothing new, and exits after %1.",
                                 counted(std::ssize(before.runs), "live run")));
    HOSTLER_TRY(context.engine.waitForEngineToLeave());
    waitForLock(context.profile);
    return say(context, "No run was live, so the engine has stopped.");
}

Outcome pauseDaemon(Context &context)
{
    HOSTLER_TRY(context.engine.ask(api::Pause()));
    return say(context,
               "Paused: live runs go on, and no new one starts until: " + context.profile.command("daemon resume"));
}

Outcome resumeDaemon(Context &context)
{
    HOSTLER_TRY(context.engine.ask(api::Resume()));
    return say(context, context.profile.isEngineWanted() ? QString("Resumed.")
                                                         : "Resumed, but the engine is stopped. Start it with: "
                                                               + context.profile.command("daemon start"));
}

Outcome update(Context &context, bool onlyCheck)
{
    return SuccessorWatch::become(
        "hostler-update", updaterArguments(context.profile, onlyCheck ? UpdateDepth::Check : UpdateDepth::Install)
                              << (context.json ? "json" : "text"));
}

Outcome showDaemonStatus(Context &context)
{
    HOSTLER_LET(status, runningEngine(context));
    if (context.json)
        printJson(toJson(status.value_or(EngineStatus{.version = version()})));
    else if (status)
        printStatus(*status);
    else
        print(fill("The engine is not running. Start it with: %1\n", context.profile.command("daemon start")));
    return status ? Exit::Success : Exit::Failure;
}

} // namespace hostler::cli
