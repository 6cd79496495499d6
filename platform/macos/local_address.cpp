#include "platform/local_address.h"

#include "platform/common/file_calls.h"

#include <array>

#include <sys/syslimits.h>
#include <sys/un.h>
#include <unistd.h>

namespace hostler::platform {

LocalAddress::LocalAddress(const std::string &path)
    : m_name(path)
{
    // QLocalServer makes the socket as XXXXXX/s in the same folder first.
    constexpr std::size_t spare = 10;
    if (path.size() + spare < sizeof(sockaddr_un::sun_path))
        return;
    // Through a link in the user's own temporary folder, which is short and private, whatever TMPDIR says.
    std::array<char, PATH_MAX> folder{};
    if (::confstr(_CS_DARWIN_USER_TEMP_DIR, folder.data(), folder.size()) == 0)
        return;
    const auto slash = path.find_last_of('/');
    std::string link = folder.data() + ("hostler-" + randomName());
    if (::symlink(path.substr(0, slash).c_str(), link.c_str()) != 0)
        return;
    m_name = link + path.substr(slash);
    m_shortcut = std::shared_ptr<void>(nullptr, [link](void *) { removeFile(link); });
}

} // namespace hostler::platform
