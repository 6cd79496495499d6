#pragma once

#include "platform/handle.h"

#include <filesystem>

namespace hostler::platform {

/// Whether something is mounted on this entry of the folder. Each system has its own way to tell.
bool isMountPoint(const Handle &folder, const std::filesystem::path &name);

} // namespace hostler::platform
