#include "platform/helper_process.h"

#include "platform/posix/fork_guard.h"

#include <sys/stat.h>
#include <unistd.h>

namespace hostler::platform {

void startHelper(QProcess &process, std::optional<int> fileMask)
{
    process.setChildProcessModifier([fileMask] {
        ForkGuard::release();
        ::setsid();
        if (fileMask)
            ::umask(static_cast<mode_t>(*fileMask));
    });
    const ForkGuard guard;
    process.start();
}

void endHelper(QProcess &process)
{
    constexpr int msToCleanUp = 2000;
    // Politely first: git removes its lock files on SIGTERM.
    process.terminate();
    if (!process.waitForFinished(msToCleanUp)) {
        process.kill();
        process.waitForFinished();
    }
}

} // namespace hostler::platform
