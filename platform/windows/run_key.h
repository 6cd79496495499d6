#pragma once

// The programs that Windows starts when this user logs in: the values of
// HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Run. All text is UTF-8.

#include <optional>
#include <string>
#include <system_error>
#include <vector>

namespace hostler::platform {

/// The command line as it is stored, or nothing if there is no such value.
std::optional<std::string> readRunValue(const std::string &name);

/// What `readRunValue` gives for these arguments, of which the first is the program's absolute path.
std::string runValueOf(const std::vector<std::string> &arguments);

/// Fails with `argument_list_too_long` past 260 characters, where Windows would not run it.
std::error_code writeRunValue(const std::string &name, const std::vector<std::string> &arguments);

/// A value that is not there is no error.
std::error_code removeRunValue(const std::string &name);

} // namespace hostler::platform
