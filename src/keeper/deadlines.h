#pragma once

#include "keeper/records.h"
#include "platform/awake_clock.h"

#include <chrono>
#include <optional>

namespace hostler::keeper {

/// Counts a run's time toward its limits, leaving out time in which the keeper itself did not run: a machine that
/// slept or was frozen must not wake up to a stalled run. The clock stops during sleep. Other gaps it sees by looking
/// at the clock in short steps, and counting no more than one step for each look.
class Deadlines {
public:
    using Clock = platform::AwakeClock;

    Deadlines(const Limits &limits, Clock::time_point now);

    void advance(Clock::time_point now);
    void noteActivity() { m_idle = {}; }

    std::optional<Cause> expired() const;
    /// Empty when there is no limit to watch.
    std::optional<std::chrono::milliseconds> nextLook() const { return m_step; }

private:
    Limits m_limits;
    std::optional<std::chrono::milliseconds> m_step;
    Clock::time_point m_lastLook;
    Clock::duration m_running{};
    Clock::duration m_idle{};
};

} // namespace hostler::keeper
