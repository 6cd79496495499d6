#pragma once

#include <string>
#include <vector>

namespace hostler::platform {

/// The words to put before a command so that it does not end with the service that this process belongs to.
/// Empty outside a service. `name` is unique on the machine.
std::vector<std::string> commandToOutliveService(const std::string &name);

} // namespace hostler::platform
