#include "platform/posix/descendants.h"

#include "platform/posix/descriptors.h"

#include <algorithm>
#include <array>

#include <sys/event.h>
#include <unistd.h>

namespace hostler::platform {
namespace {

/// macOS gives orphans to launchd, and tells that a process forked but not what. So each fork or exit of a member leads
/// to a look at the process table, where a member is known by descent, by its session or by the marker.
class Tracker : public Descendants {
public:
    Tracker(const Handle &signals, std::string marker)
        : m_marker(std::move(marker))
    {
        add(fdOf(signals), EVFILT_READ, 0, 0, 0);
        for (const Process &process : listProcesses())
            m_older.emplace(process.pid, process.startTime);
    }

    void follow(int child) override
    {
        m_session = child;
        list();
    }

    const Handle &changes() const override { return m_queue; }

    bool update() override
    {
        std::array<struct kevent, 32> events{};
        const timespec now{};
        const int count = ::kevent(fdOf(m_queue), nullptr, 0, events.data(), static_cast<int>(events.size()), &now);
        const auto has = [&](int filter) {
            return std::any_of(events.begin(), events.begin() + std::max(count, 0),
                               [filter](const struct kevent &event) { return event.filter == filter; });
        };
        if (has(EVFILT_PROC))
            lookSoon();
        if (!has(EVFILT_TIMER))
            return false;
        m_isLookPlanned = false;
        list();
        return true;
    }

    std::vector<Process> list() override
    {
        const pid_t self = ::getpid();
        auto [members, newcomers] = m_family.look([&](const Process &process) {
            if (m_older.contains({process.pid, process.startTime}))
                return false;
            return process.parent == self || ::getsid(process.pid) == m_session || carries(process.pid, m_marker);
        });
        for (const Process &process : newcomers)
            add(process.pid, EVFILT_PROC, EV_CLEAR, NOTE_FORK | NOTE_EXIT, 0);
        // They may have forked or ended before they were watched.
        if (!newcomers.empty())
            lookSoon();
        // The number of a session that has emptied may go to a stranger.
        if (std::ranges::none_of(members, [&](const Process &process) { return ::getsid(process.pid) == m_session; }))
            m_session = kNoSession;
        return std::move(members);
    }

    bool hasOrphans() override { return !list().empty(); }

private:
    static constexpr pid_t kNoSession = -2; ///< getsid gives -1 on an error.

    void add(int subject, std::int16_t filter, int flags, std::uint32_t notes, std::intptr_t data)
    {
        const struct kevent change{.ident = static_cast<std::uintptr_t>(subject),
                                   .filter = filter,
                                   .flags = static_cast<std::uint16_t>(EV_ADD | flags),
                                   .fflags = notes,
                                   .data = data};
        ::kevent(fdOf(m_queue), &change, 1, nullptr, 0, nullptr);
    }

    /// Not at once: a build forks hundreds of times a second.
    void lookSoon()
    {
        constexpr int msBetweenLooks = 100;
        if (!std::exchange(m_isLookPlanned, true))
            add(0, EVFILT_TIMER, EV_ONESHOT, 0, msBetweenLooks);
    }

    Handle m_queue{::kqueue()};
    std::string m_marker;
    std::set<std::pair<int, std::uint64_t>> m_older; ///< None is a member, and reading an environment is slow.
    Family m_family;
    pid_t m_session = kNoSession;
    bool m_isLookPlanned = false;
};

} // namespace

std::unique_ptr<Descendants> Descendants::watch(const Handle &signals, const std::string &marker)
{
    return std::make_unique<Tracker>(signals, marker);
}

} // namespace hostler::platform
