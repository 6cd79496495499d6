#pragma once

#include "tools/catalog.h"

#include <stop_token>

namespace hostler {

/// Asks the tool, which makes no call to a model for it. Blocks.
Result<std::vector<Model>> listModels(const InstalledTool &installed, const std::stop_token &stop);

} // namespace hostler
