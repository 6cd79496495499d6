#pragma once

#include "core/griglia_config.h"

namespace hostler::setup {

/// One enabled instance of a systemd user unit that starts the stock Griglia worker.
struct GrigliaUnit {
    QString name;
    QStringList files; ///< The environment files that it has.
    Result<GrigliaConfig> config = GrigliaConfig();
};

struct GrigliaUnits {
    QString folder;
    std::vector<GrigliaUnit> enabled;
    QStringList others; ///< Units and templates of the worker with no enabled instance.
};

/// Only reads.
GrigliaUnits findGrigliaUnits(const Environment &environment);

} // namespace hostler::setup
