#include "platform/power.h"

// clang-format off: each needs those before it.
#include <winsock2.h>
#include <ws2ipdef.h>
#include <iphlpapi.h>
// clang-format on

namespace hostler::platform {
namespace {

// DEVICE_NOTIFY_CALLBACK and DEVICE_NOTIFY_SUBSCRIBE_PARAMETERS, which older MinGW headers lack.
constexpr DWORD kByCallback = 2;
struct Subscription {
    ULONG(CALLBACK *callback)(void *context, ULONG event, void *setting);
    void *context;
};

} // namespace

/// Windows calls back on threads of its own. Cancelling waits for a call that is under way.
struct WakeWatch::Sources {
    explicit Sources(WakeWatch *owner)
        : onPower{.callback = powerChanged, .context = owner}
        , power(::RegisterSuspendResumeNotification(&onPower, kByCallback))
    {
        ::NotifyUnicastIpAddressChange(AF_UNSPEC, addressChanged, owner, FALSE, &addresses);
        ::NotifyRouteChange2(AF_UNSPEC, routeChanged, owner, FALSE, &routes);
    }
    Sources(const Sources &) = delete;
    Sources &operator=(const Sources &) = delete;
    ~Sources()
    {
        if (power)
            ::UnregisterSuspendResumeNotification(power);
        for (HANDLE registration : {addresses, routes}) {
            if (registration)
                ::CancelMibChangeNotify2(registration);
        }
    }

    static void tell(void *owner)
    {
        QMetaObject::invokeMethod(static_cast<WakeWatch *>(owner), &WakeWatch::notice, Qt::QueuedConnection);
    }

    static ULONG CALLBACK powerChanged(void *owner, ULONG event, void *)
    {
        if (event == PBT_APMRESUMEAUTOMATIC)
            tell(owner);
        return ERROR_SUCCESS;
    }

    static void WINAPI addressChanged(void *owner, MIB_UNICASTIPADDRESS_ROW *, MIB_NOTIFICATION_TYPE change)
    {
        if (change == MibAddInstance)
            tell(owner);
    }

    static void WINAPI routeChanged(void *owner, MIB_IPFORWARD_ROW2 *route, MIB_NOTIFICATION_TYPE change)
    {
        if (change == MibAddInstance && route && route->DestinationPrefix.PrefixLength == 0)
            tell(owner);
    }

    Subscription onPower;
    HPOWERNOTIFY power;
    HANDLE addresses = nullptr;
    HANDLE routes = nullptr;
};

std::shared_ptr<WakeWatch::Sources> WakeWatch::watchSystem()
{
    return std::make_shared<Sources>(this);
}

} // namespace hostler::platform
