#include "platform/local_address.h"

#include "platform/files.h"
#include "platform/windows/pipes.h"

namespace hostler::platform {

LocalAddress::LocalAddress(const std::string &path)
{
    // Pipes share one flat list of short names, so the name is a digest of the user and of the path's one true
    // spelling.
    const std::string full = plainPath(fullPath(path));
    const auto slash = full.find_last_of('/');
    const std::string folder = finalPath(full.substr(0, slash));
    std::uint64_t digest = 14695981039346656037ULL; // FNV-1a
    for (const char byte : toUtf8(thisUser()) + upperCase(folder.empty() ? full : folder + full.substr(slash)))
        digest = (digest ^ static_cast<unsigned char>(byte)) * 1099511628211ULL;
    m_name = kPipePrefix + std::to_string(digest);
}

bool isOwnConnection(std::intptr_t connection)
{
    return isOwnedByThisUser(reinterpret_cast<HANDLE>(connection)); // NOLINT(performance-no-int-to-ptr)
}

} // namespace hostler::platform
