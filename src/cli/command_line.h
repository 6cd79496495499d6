#pragma once

#include "core/griglia_config.h"
#include "core/profile.h"

namespace hostler::cli {

/// Runs an engine in this process until it ends.
using ServeInForeground = std::function<Result<void>(const Profile &, const Environment &variables)>;

/// The commands that need an engine or a board in this process. Only `main` can build those.
struct Hosts {
    ServeInForeground serve;
    std::function<Result<void>(const Profile &, const GrigliaConfig &)> serveAsWorker;
    std::function<Result<void>(const Profile &, const GrigliaConfig &, bool once,
                               const std::function<void(const QString &)> &say)>
        rehearseWorker;
};

/// Returns the exit code: 0 for success, 1 for failure, 2 for wrong usage.
int runCommandLine(int argc, char **argv, const Hosts &hosts);

} // namespace hostler::cli
