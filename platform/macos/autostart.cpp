#include "platform/autostart.h"

#include <unistd.h>

namespace hostler::platform {

AutostartScheme autostartScheme(const AutostartSubject &subject)
{
    return launchdScheme(subject, ::getuid());
}

} // namespace hostler::platform
