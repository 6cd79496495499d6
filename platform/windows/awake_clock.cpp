#include "platform/awake_clock.h"

#include <windows.h>

namespace hostler::platform {

AwakeClock::time_point AwakeClock::now()
{
    using Ticks = std::chrono::duration<rep, std::ratio<1, 10'000'000>>;
    ULONGLONG ticks = 0;
    ::QueryUnbiasedInterruptTime(&ticks);
    return time_point(Ticks(ticks));
}

} // namespace hostler::platform
