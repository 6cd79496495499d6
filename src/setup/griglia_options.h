#pragma once

#include "core/griglia_config.h"

#include <QMap>

#include <span>

namespace hostler::setup {

/// One setting of the stock Griglia worker.
struct GrigliaOption {
    const char *flag;     ///< Without its dashes. Null if it is only a variable.
    const char *variable; ///< Null if it is only a flag.
    const char *fallback; ///< The variable that the application's other scripts read too.
    const char *help;
    Result<void> (*read)(GrigliaConfig &, const QString &);
};

std::span<const GrigliaOption> grigliaOptions();

/// From a JSON array.
Result<void> readCustomCommand(GrigliaConfig &config, const QString &value);

/// What a stock worker would be started with.
struct WorkerStart {
    QMap<QString, QString> flags;
    Environment environment;
    QString folder;
    QMap<QString, QString> origins; ///< For messages: where each variable was set.
};

/// A flag beats its variable, and that its fallback. The result has no `variables` yet.
Result<GrigliaConfig> configOf(const WorkerStart &start);

/// PATH and GRIGLIA_*: what a board added by hand keeps of its caller's environment.
Environment boardVariablesIn(const Environment &environment);

} // namespace hostler::setup
