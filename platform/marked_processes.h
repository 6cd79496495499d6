#pragma once

#include <chrono>
#include <stop_token>
#include <string>

namespace hostler::platform {

/// Ends every process that has `marker` (NAME=value) in its environment, with its descendants: politely, and by
/// force after `grace`. Blocks until none is left and returns true, or until `stop` and returns false.
bool endMarkedProcesses(const std::string &marker, std::chrono::milliseconds grace, const std::stop_token &stop);

} // namespace hostler::platform
