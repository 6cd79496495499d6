#pragma once

// How the system finds and starts programs. All text is UTF-8.

#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace hostler::platform {

struct Command {
    std::vector<std::string> arguments;   ///< The first is the program's absolute path.
    std::vector<std::string> environment; ///< NAME=value
    std::string folder;
};

/// Why Hostler will not start a command that the system would. The values are stored.
enum class Refusal { UnsafeBatchFile = 1, ShimWithoutNode = 2 };
std::error_code errorOf(Refusal refusal);

/// Makes it a command whose arguments no shell can interpret. On Windows an npm shim becomes the program that it stands
/// for, and another batch file is refused unless its arguments are plain words. Elsewhere nothing changes.
std::error_code makeDirect(Command &command);

/// The names of the files that may be the program `name`, best first. `extensions` is the value of PATHEXT.
std::vector<std::string> programFileNames(const std::string &name, std::string_view extensions = {});

/// Whether `entry` (NAME=value) sets the variable. Windows ignores the case of names.
bool setsVariable(std::string_view entry, std::string_view name);

/// Makes `link` a command that runs `program`, one of Hostler's own, and shows it `link` as its name.
std::error_code linkProgram(const std::string &program, const std::string &link);
/// The file that `path` runs in the end, through any such link.
std::string programBehind(const std::string &path);

} // namespace hostler::platform
