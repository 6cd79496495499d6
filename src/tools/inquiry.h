#pragma once

// Questions that a tool answers with no call to a model. Each blocks.

#include "tools/catalog.h"

#include <stop_token>

namespace hostler {

/// Empty if the tool does not tell.
QString versionOf(const InstalledTool &installed, const std::stop_token &stop);

/// Empty if the tool does not tell. A credential that it has may still be rejected.
std::optional<bool> hasCredential(const InstalledTool &installed, const std::stop_token &stop);

Result<std::vector<Model>> listModels(const InstalledTool &installed, const std::stop_token &stop);

} // namespace hostler
