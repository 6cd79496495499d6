#include "platform/posix/descriptors.h"

#include "platform/common/file_calls.h"

#include <array>

#include <fcntl.h>
#include <unistd.h>

namespace hostler::platform {

Pipe makePipe()
{
    std::array ends{-1, -1};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0)
        return {};
    return {.reader = Handle(ends[0]), .writer = Handle(ends[1])};
}

void closeAllButStandardStreams()
{
    ::closefrom(STDERR_FILENO + 1);
}

std::error_code flushFile(const Handle &file)
{
    return errorUnless(::fsync(fdOf(file)) == 0);
}

} // namespace hostler::platform
