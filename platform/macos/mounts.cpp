#include "platform/posix/mounts.h"

#include "platform/posix/descriptors.h"

#include <fcntl.h>
#include <sys/stat.h>

namespace hostler::platform {

bool isMountPoint(const Handle &folder, const std::filesystem::path &name)
{
    struct stat entry{};
    struct stat parent{};
    if (::fstatat(fdOf(folder), name.c_str(), &entry, AT_SYMLINK_NOFOLLOW) != 0)
        return false;
    return ::fstat(fdOf(folder), &parent) != 0 || parent.st_dev != entry.st_dev;
}

} // namespace hostler::platform
