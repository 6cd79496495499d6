#include "platform/service_manager.h"

namespace hostler::platform {

std::vector<std::string> commandToOutliveService(const std::string &)
{
    // Detachment is enough: launchd ends only a service's process group, and on Windows it leaves the job.
    return {};
}

} // namespace hostler::platform
