#pragma once

// What a sandbox needs besides its view of the files. Only Linux has it.

#include "platform/programs.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

namespace hostler::platform {

bool hasConfinement();
bool isSuperuser();

/// Gives up the user's abstract sockets, such as the X server's, and kernel keys, and runs the command.
/// For the first process of a new PID namespace. Returns only if the command cannot be started.
std::error_code becomeConfined(const Command &command);
/// What `becomeConfined` does on a kernel that cannot tell one's own abstract sockets from others.
std::error_code giveUpUnixSockets();

// For a folder whose content another party may change at any moment. No link is followed below `root`.

/// Empty unless it is a plain file of at most `largest` bytes.
std::optional<std::string> readBeneath(const std::string &root, const std::string &path, std::size_t largest);
/// Makes the folders on the way. Without content, it removes the file.
std::error_code writeBeneath(const std::string &root, const std::string &path, std::optional<std::string_view> content);

/// The folders of the shared libraries that this process has loaded.
std::vector<std::string> libraryFolders();

} // namespace hostler::platform
