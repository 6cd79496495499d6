#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hostler::platform {

/// What a batch file that npm made for a package's command would start.
struct NpmShim {
    bool needsNode = false;
    std::vector<std::string> nodeOptions;
    std::string target; ///< A script or an .exe, relative to the shim's folder.
};

/// Empty unless every line is known: any other could change what runs.
std::optional<NpmShim> readNpmShim(std::string_view text);

} // namespace hostler::platform
