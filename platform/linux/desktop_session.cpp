#include "platform/this_process.h"

#include <cstdlib>

namespace hostler::platform {

bool hasDisplay()
{
    const auto isSet = [](const char *name) {
        const char *value = std::getenv(name);
        return value && *value;
    };
    return isSet("DISPLAY") || isSet("WAYLAND_DISPLAY");
}

std::vector<std::string> urlOpener()
{
    return {"xdg-open"};
}

} // namespace hostler::platform
