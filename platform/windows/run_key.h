#pragma once

// The programs that Windows starts when this user logs in: the values of
// HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Run. All text is UTF-8.

#include <optional>
#include <string>
#include <system_error>

namespace hostler::platform {

/// The command line as it is stored, or nothing if there is no such value.
std::optional<std::string> readRunValue(const std::string &name);

/// Fails with `argument_list_too_long` past 260 characters, where Windows would not run it.
std::error_code writeRunValue(const std::string &name, const std::string &commandLine);

/// A value that is not there is no error.
std::error_code removeRunValue(const std::string &name);

} // namespace hostler::platform
