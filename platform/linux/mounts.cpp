#include "platform/posix/mounts.h"

#include "platform/posix/descriptors.h"

#include <fcntl.h>
#include <sys/stat.h>

namespace hostler::platform {

bool isMountPoint(const Handle &folder, const std::filesystem::path &name)
{
    struct statx entry{};
    if (::statx(fdOf(folder), name.c_str(), AT_SYMLINK_NOFOLLOW | AT_NO_AUTOMOUNT, 0, &entry) != 0)
        return false;
    // The device alone does not show a bind mount, but is all that Linux before 5.8 tells.
    if ((entry.stx_attributes_mask & STATX_ATTR_MOUNT_ROOT) != 0)
        return (entry.stx_attributes & STATX_ATTR_MOUNT_ROOT) != 0;
    struct statx parent{};
    return ::statx(fdOf(folder), "", AT_EMPTY_PATH, 0, &parent) != 0 || parent.stx_dev_major != entry.stx_dev_major
           || parent.stx_dev_minor != entry.stx_dev_minor;
}

} // namespace hostler::platform
