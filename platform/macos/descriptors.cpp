#include "platform/posix/descriptors.h"

#include "platform/common/file_calls.h"

#include <array>

#include <fcntl.h>
#include <libproc.h>
#include <unistd.h>

namespace hostler::platform {

Pipe makePipe()
{
    std::array ends{-1, -1};
    if (::pipe(ends.data()) != 0)
        return {};
    return {.reader = notInherited(ends[0]), .writer = notInherited(ends[1])};
}

void closeAllButStandardStreams()
{
    const int room = ::proc_pidinfo(::getpid(), PROC_PIDLISTFDS, 0, nullptr, 0);
    std::vector<proc_fdinfo> open((std::max(room, 0) / sizeof(proc_fdinfo)) + 1);
    const int size = ::proc_pidinfo(::getpid(), PROC_PIDLISTFDS, 0, open.data(), room);
    open.resize(std::max(size, 0) / sizeof(proc_fdinfo));
    for (const proc_fdinfo &descriptor : open) {
        if (descriptor.proc_fd > STDERR_FILENO)
            ::close(descriptor.proc_fd);
    }
}

std::error_code flushFile(const Handle &file)
{
    // fsync leaves the data in the drive's cache, but is all that some file systems have.
    return errorUnless(::fcntl(fdOf(file), F_FULLFSYNC) == 0 || ::fsync(fdOf(file)) == 0);
}

} // namespace hostler::platform
