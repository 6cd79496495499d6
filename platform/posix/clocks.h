#pragma once

#include "platform/awake_clock.h"

#include <ctime>
#include <utility>

namespace hostler::platform {

inline std::chrono::nanoseconds readClock(clockid_t clock)
{
    timespec time{};
    ::clock_gettime(clock, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

/// Tells sleep from a clock that was set, by comparing a clock that runs on during sleep with one that does not.
class SleepMeter {
public:
    explicit SleepMeter(clockid_t runsOn)
        : m_runsOn(runsOn)
    {
    }

    /// Since the last call.
    bool hasSlept()
    {
        const auto before = std::exchange(m_asleep, timeAsleep());
        return m_asleep - before > std::chrono::milliseconds(500);
    }

private:
    std::chrono::nanoseconds timeAsleep() const { return readClock(m_runsOn) - AwakeClock::now().time_since_epoch(); }

    clockid_t m_runsOn;
    std::chrono::nanoseconds m_asleep = timeAsleep();
};

} // namespace hostler::platform
