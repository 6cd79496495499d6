#include "platform/posix/wake_sources.h"

#include "platform/posix/clocks.h"
#include "platform/posix/descriptors.h"

#include <array>
#include <limits>
#include <set>

#include <linux/rtnetlink.h>
#include <sys/socket.h>
#include <sys/timerfd.h>
#include <unistd.h>

namespace hostler::platform {
namespace {

/// A timer that never fires, and that the kernel cancels when the wall clock jumps, as it does after sleep.
class SleepSource : public WakeSource {
public:
    SleepSource() { arm(); }

    const Handle &handle() const override { return m_timer; }

    bool readNews() override
    {
        std::uint64_t expirations = 0;
        [[maybe_unused]] const auto cancelled = ::read(fdOf(m_timer), &expirations, sizeof expirations);
        arm();
        return m_meter.hasSlept();
    }

private:
    void arm()
    {
        const itimerspec never{.it_value = {.tv_sec = std::numeric_limits<time_t>::max()}};
        ::timerfd_settime(fdOf(m_timer), TFD_TIMER_ABSTIME | TFD_TIMER_CANCEL_ON_SET, &never, nullptr);
    }

    Handle m_timer{::timerfd_create(CLOCK_REALTIME, TFD_CLOEXEC | TFD_NONBLOCK)};
    SleepMeter m_meter{CLOCK_BOOTTIME};
};

class NetworkSource : public WakeSource {
public:
    NetworkSource()
    {
        const sockaddr_nl groups{.nl_family = AF_NETLINK,
                                 .nl_groups =
                                     RTMGRP_IPV4_IFADDR | RTMGRP_IPV6_IFADDR | RTMGRP_IPV4_ROUTE | RTMGRP_IPV6_ROUTE};
        const struct {
            nlmsghdr header;
            ifaddrmsg body;
        } listAddresses{.header = {.nlmsg_len = NLMSG_LENGTH(sizeof(ifaddrmsg)),
                                   .nlmsg_type = RTM_GETADDR,
                                   .nlmsg_flags = NLM_F_REQUEST | NLM_F_DUMP},
                        .body = {}};
        if (m_socket && ::bind(fdOf(m_socket), reinterpret_cast<const sockaddr *>(&groups), sizeof groups) == 0)
            ::send(fdOf(m_socket), &listAddresses, sizeof listAddresses, 0);
    }

    const Handle &handle() const override { return m_socket; }

    bool readNews() override
    {
        alignas(nlmsghdr) std::array<char, 8192> buffer{};
        bool hasNews = false;
        ssize_t size = 0;
        while ((size = ::recv(fdOf(m_socket), buffer.data(), buffer.size(), 0)) > 0) {
            for (auto *message = reinterpret_cast<nlmsghdr *>(buffer.data()); NLMSG_OK(message, size);
                 message = NLMSG_NEXT(message, size))
                hasNews |= isNewDefaultRoute(message) || isNewAddress(message);
        }
        // After an overflow anything may have happened.
        return hasNews || (size < 0 && errno == ENOBUFS);
    }

private:
    static bool isNewDefaultRoute(nlmsghdr *message)
    {
        const auto *route = static_cast<const rtmsg *>(NLMSG_DATA(message));
        return message->nlmsg_type == RTM_NEWROUTE && route->rtm_dst_len == 0 && route->rtm_type == RTN_UNICAST;
    }

    /// The kernel announces an address again whenever its lease is renewed, so the known ones are kept.
    bool isNewAddress(nlmsghdr *message)
    {
        if (message->nlmsg_type != RTM_NEWADDR && message->nlmsg_type != RTM_DELADDR)
            return false;
        auto *address = static_cast<ifaddrmsg *>(NLMSG_DATA(message));
        std::pair<std::uint32_t, std::string> key(address->ifa_index, "");
        auto left = static_cast<int>(IFA_PAYLOAD(message));
        for (auto *field = IFA_RTA(address); RTA_OK(field, left); field = RTA_NEXT(field, left)) {
            if (field->rta_type == IFA_ADDRESS || field->rta_type == IFA_LOCAL)
                key.second.append(static_cast<const char *>(RTA_DATA(field)), RTA_PAYLOAD(field));
        }
        if (message->nlmsg_type == RTM_DELADDR) {
            m_addresses.erase(key);
            return false;
        }
        const bool isUsable = address->ifa_scope == RT_SCOPE_UNIVERSE && (address->ifa_flags & IFA_F_TENTATIVE) == 0;
        const bool isFromFirstList = (message->nlmsg_flags & NLM_F_MULTI) != 0;
        return isUsable && m_addresses.insert(key).second && !isFromFirstList;
    }

    Handle m_socket{::socket(AF_NETLINK, SOCK_RAW | SOCK_CLOEXEC | SOCK_NONBLOCK, NETLINK_ROUTE)};
    std::set<std::pair<std::uint32_t, std::string>> m_addresses;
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
