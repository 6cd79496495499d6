#include "platform/local_address.h"

#include <fcntl.h>
#include <sys/un.h>

namespace hostler::platform {

LocalAddress::LocalAddress(const std::string &path)
    : m_name(path)
{
    if (path.size() < sizeof(sockaddr_un::sun_path) - 1)
        return;
    const auto slash = path.find_last_of('/');
    m_folder = Handle(::open(path.substr(0, slash).c_str(), O_PATH | O_DIRECTORY | O_CLOEXEC));
    m_name = "/proc/self/fd/" + std::to_string(m_folder.value()) + path.substr(slash);
}

} // namespace hostler::platform
