#include "platform/posix/wake_sources.h"

#include "platform/posix/clocks.h"
#include "platform/posix/descriptors.h"

#include <mach/mach.h>
#include <net/route.h>
#include <sys/event.h>
#include <sys/socket.h>

namespace hostler::platform {
namespace {

/// The kernel reports each jump of the wall clock, which it also makes after sleep.
class SleepSource : public WakeSource {
public:
    SleepSource()
    {
        ::mach_port_allocate(mach_task_self(), MACH_PORT_RIGHT_RECEIVE, &m_port);
        const struct kevent change{.ident = m_port, .filter = EVFILT_MACHPORT, .flags = EV_ADD};
        ::kevent(fdOf(m_queue), &change, 1, nullptr, 0, nullptr);
        arm();
    }
    ~SleepSource() override { ::mach_port_mod_refs(mach_task_self(), m_port, MACH_PORT_RIGHT_RECEIVE, -1); }

    const Handle &handle() const override { return m_queue; }

    bool readNews() override
    {
        struct {
            mach_msg_header_t header;
            mach_msg_max_trailer_t trailer;
        } message{};
        if (::mach_msg(&message.header, MACH_RCV_MSG | MACH_RCV_TIMEOUT, 0, sizeof message, m_port, 0, MACH_PORT_NULL)
            != MACH_RCV_TIMED_OUT)
            arm();
        struct kevent taken{};
        const timespec now{};
        ::kevent(fdOf(m_queue), nullptr, 0, &taken, 1, &now);
        return m_meter.hasSlept();
    }

private:
    void arm() const { ::host_request_notification(m_host, HOST_NOTIFY_CALENDAR_CHANGE, m_port); }

    Handle m_queue{::kqueue()};
    mach_port_t m_host = ::mach_host_self();
    mach_port_t m_port = MACH_PORT_NULL;
    SleepMeter m_meter{CLOCK_MONOTONIC_RAW};
};

class NetworkSource : public WakeSource {
public:
    const Handle &handle() const override { return m_socket; }

    bool readNews() override
    {
        bool hasNews = false;
        // Each read gives one message, and drops what does not fit.
        for (rt_msghdr message{}; ::recv(fdOf(m_socket), &message, sizeof message, MSG_DONTWAIT) > 0; message = {}) {
            const bool isRouteOut = (message.rtm_flags & (RTF_GATEWAY | RTF_HOST)) == RTF_GATEWAY;
            hasNews |= message.rtm_type == RTM_NEWADDR || (message.rtm_type == RTM_ADD && isRouteOut);
        }
        return hasNews;
    }

private:
    Handle m_socket = notInherited(::socket(PF_ROUTE, SOCK_RAW, AF_UNSPEC));
};

} // namespace

std::vector<std::unique_ptr<WakeSource>> openWakeSources()
{
    std::vector<std::unique_ptr<WakeSource>> sources;
    sources.push_back(std::make_unique<SleepSource>());
    sources.push_back(std::make_unique<NetworkSource>());
    return sources;
}

} // namespace hostler::platform
