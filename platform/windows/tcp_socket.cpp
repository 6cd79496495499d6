#include "platform/channel.h"

#include <winsock2.h>

namespace hostler::platform {

void prepareToListen(std::intptr_t socket)
{
    // Here SO_REUSEADDR would let another program take the port.
    const BOOL yes = TRUE;
    ::setsockopt(socket, SOL_SOCKET, SO_EXCLUSIVEADDRUSE, reinterpret_cast<const char *>(&yes), sizeof yes);
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    ::SetHandleInformation(reinterpret_cast<HANDLE>(socket), HANDLE_FLAG_INHERIT, 0);
}

} // namespace hostler::platform
