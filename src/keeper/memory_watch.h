#pragma once

#include "keeper/deadlines.h"
#include "platform/memory.h"

#include <algorithm>

namespace hostler::keeper {

/// Looks at the tree's memory, the more often the closer it is to its limit.
class MemoryWatch {
public:
    using Clock = Deadlines::Clock;

    /// Zero means no limit.
    explicit MemoryWatch(std::int64_t limit)
        : m_limit(limit)
        , m_nextLook(limit > 0 ? std::optional(after(0)) : std::nullopt)
    {
    }

    const std::optional<Clock::time_point> &nextLook() const { return m_nextLook; }

    bool isExceeded()
    {
        if (!m_nextLook || Clock::now() < *m_nextLook)
            return false;
        const std::optional<std::int64_t> used = platform::memoryOfDescendants(m_limit);
        m_nextLook = used ? std::optional(after(*used)) : std::nullopt;
        return used >= m_limit;
    }

private:
    Clock::time_point after(std::int64_t used) const
    {
        constexpr std::int64_t fastestBytesPerMs = 3'000'000;
        return Clock::now()
               + std::chrono::milliseconds(std::clamp<std::int64_t>((m_limit - used) / fastestBytesPerMs, 200, 10'000));
    }

    std::int64_t m_limit;
    std::optional<Clock::time_point> m_nextLook;
};

} // namespace hostler::keeper
