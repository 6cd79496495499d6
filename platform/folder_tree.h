#pragma once

// Whole folders whose content someone else controls. Paths are UTF-8. A link or junction is followed on the way to
// `path`, but never at its last name or below it.

#include <cstdint>
#include <optional>
#include <stop_token>
#include <string>
#include <system_error>

namespace hostler::platform {

/// A folder itself, not a link or junction to one.
bool isPlainFolder(const std::string &path);

/// The disk space used, without what is mounted below `path`. A file with several names counts once, and a path that
/// does not exist uses none. Empty if a part could not be read, or on `stop`.
std::optional<std::uint64_t> sizeOfTree(const std::string &path, const std::stop_token &stop);

/// Removes the file, link or folder if it exists, also where it is read-only. Removes all it can, and returns the first
/// error: `cross_device_link` for a mount, which it leaves untouched, and `operation_canceled` on `stop`.
std::error_code removeTree(const std::string &path, const std::stop_token &stop);

/// Gives the calling thread the lowest priority for processor and disk. On Linux the threads and processes that it
/// starts inherit that. There is no way back, so the thread must not be one of a shared pool.
void makeThisThreadBackground();

} // namespace hostler::platform
