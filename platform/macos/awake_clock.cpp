#include "platform/awake_clock.h"

#include "platform/posix/clocks.h"

namespace hostler::platform {

AwakeClock::time_point AwakeClock::now()
{
    return time_point(readClock(CLOCK_UPTIME_RAW));
}

} // namespace hostler::platform
