#include "platform/local_address.h"

#include "platform/handle.h"

#include <fcntl.h>
#include <sys/un.h>

namespace hostler::platform {

LocalAddress::LocalAddress(const std::string &path)
    : m_name(path)
{
    if (path.size() < sizeof(sockaddr_un::sun_path) - 1)
        return;
    const auto slash = path.find_last_of('/');
    const auto folder =
        std::make_shared<Handle>(::open(path.substr(0, slash).c_str(), O_PATH | O_DIRECTORY | O_CLOEXEC));
    m_name = "/proc/self/fd/" + std::to_string(folder->value()) + path.substr(slash);
    m_shortcut = folder;
}

} // namespace hostler::platform
