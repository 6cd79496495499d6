#include "platform/service_manager.h"

#include "platform/files.h"

namespace hostler::platform {

std::vector<std::string> commandToOutliveService(const std::string &name)
{
    // The whole control group of a systemd service ends with it, whatever its processes do to detach.
    std::error_code hasNoGroups;
    const std::string groups = readFile("/proc/self/cgroup", hasNoGroups);
    for (std::size_t end = groups.find(".service\n"); end != std::string::npos;
         end = groups.find(".service\n", end + 1)) {
        // Not the user's manager itself, which holds all that the user runs.
        if (groups.compare(groups.rfind('/', end) + 1, 5, "user@") != 0)
            return {"systemd-run", "--user", "--scope", "--quiet", "--collect", "--unit=" + name, "--"};
    }
    return {};
}

} // namespace hostler::platform
