#pragma once

#include "cli/command_line.h"
#include "control/client.h"
#include "core/settings.h"

namespace hostler::cli {

struct Context {
    Profile profile;
    Environment environment;
    bool json = false;
    ControlClient engine{profile};
};

/// Whether a command that could do its job has good news. An Error is for one that could not.
enum class Exit { Success = 0, Failure = 1 };
using Outcome = Result<Exit>;

/// For calls that run git, end processes or ask a server: they take as long as they take.
inline const ControlClient::WhileWaiting kPatiently = [] {};

Outcome reportMessage(const Context &context, const Result<api::Message> &reply);

struct RunOptions {
    QString prompt; ///< "-" for standard input.
    QString repository;
    QString base;
    QString tool;
    QString model;
    QString effort;
    bool confine = false;
};

Outcome runTask(Context &context, const RunOptions &options, bool detach);
Outcome replyToTask(Context &context, const TaskId &task, const QString &text, bool detach);
Outcome retryTask(Context &context, const TaskId &task, bool detach);
/// Without a limit, all of them.
Outcome listTasks(Context &context, std::optional<int> limit);
Outcome showTask(Context &context, const TaskId &task);
Outcome showTaskLogs(Context &context, const TaskId &task, bool follow, bool full);
Outcome diffTask(Context &context, const TaskId &task, bool statOnly);
Outcome applyTask(Context &context, const TaskId &task);
Outcome cancelTask(Context &context, const TaskId &task);
Outcome discardTask(Context &context, const TaskId &task, bool force);

/// `flags` are settings, spelled as their variables.
Outcome startDaemon(Context &context, const Environment &flags, const ServeInForeground &foreground);
Outcome restartDaemon(Context &context, const Environment &flags);
Outcome stopDaemon(Context &context, bool keepRuns);
Outcome drainDaemon(Context &context);
Outcome pauseDaemon(Context &context);
Outcome resumeDaemon(Context &context);
Outcome showDaemonStatus(Context &context);
Outcome showDaemonLogs(Context &context, int lines, bool follow);

Outcome listSettings(Context &context);
Outcome getSetting(Context &context, const QString &key);
/// Without a value, back to the default.
Outcome setSetting(Context &context, const QString &key, const std::optional<QString> &value);

/// Fails on settings that cannot be read, and warns of those that are ignored.
Result<Settings> checkedSettings(const Context &context, const Environment &variables);

} // namespace hostler::cli
