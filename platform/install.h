#pragma once

// What an install with several versions side by side needs. Paths are UTF-8.

#include <cstdint>
#include <string>
#include <system_error>
#include <vector>

namespace hostler::platform {

/// "linux", "macos" or "windows"
const char *systemName();

/// Makes `link` lead to the folder `target`, which is given from the link's own folder. It never leads nowhere.
std::error_code pointLink(const std::string &link, const std::string &target);

/// The live processes whose program lies below `folder`, which has its links resolved.
std::vector<std::int64_t> processesRunningFrom(const std::string &folder);
/// Does nothing unless it is one of those.
void killIfRunningFrom(std::int64_t pid, const std::string &folder);

} // namespace hostler::platform
