#include "keeper/deadlines.h"

#include <algorithm>

namespace hostler::keeper {

using namespace std::chrono_literals;

Deadlines::Deadlines(const Limits &limits, Clock::time_point now)
    : m_limits(limits)
    , m_lastLook(now)
{
    for (const std::chrono::milliseconds limit : {limits.run, limits.idle}) {
        if (limit > 0ms)
            m_step = std::clamp(limit / 20, 10ms, m_step.value_or(30'000ms));
    }
}

void Deadlines::advance(Clock::time_point now)
{
    const auto passed = std::min<Clock::duration>(now - m_lastLook, m_step.value_or(0ms));
    m_lastLook = now;
    m_running += passed;
    m_idle += passed;
}

std::optional<Cause> Deadlines::expired() const
{
    if (m_limits.run > 0ms && m_running >= m_limits.run)
        return Cause::TimedOut;
    if (m_limits.idle > 0ms && m_idle >= m_limits.idle)
        return Cause::Stalled;
    return std::nullopt;
}

} // namespace hostler::keeper
