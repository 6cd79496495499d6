#pragma once

#include "core/profile.h"

namespace hostler::cli {

/// Runs an engine in this process until it ends. Only `main` can build one.
using ServeInForeground = std::function<Result<void>(const Profile &, const Environment &variables)>;

/// Returns the exit code: 0 for success, 1 for failure, 2 for wrong usage.
int runCommandLine(int argc, char **argv, const ServeInForeground &serve);

} // namespace hostler::cli
