#pragma once

#include <chrono>

namespace hostler::platform {

/// A steady clock that stands still while the machine sleeps. `std::chrono::steady_clock` does so only on Linux.
struct AwakeClock {
    using duration = std::chrono::nanoseconds;
    using rep = duration::rep;
    using period = duration::period;
    using time_point = std::chrono::time_point<AwakeClock>;
    static constexpr bool is_steady = true;

    static time_point now();
};

} // namespace hostler::platform
