#pragma once

// In bytes. Empty on a system where Hostler does not measure it.

#include <cstdint>
#include <optional>

namespace hostler::platform {

std::optional<std::int64_t> totalMemory();

/// What the descendants of this process hold that no file backs. Below `mark` it is only an upper bound, which costs
/// far less to find.
std::optional<std::int64_t> memoryOfDescendants(std::int64_t mark);

} // namespace hostler::platform
