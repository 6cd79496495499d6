#include "platform/helper_process.h"

#include "platform/posix/fork_guard.h"

#include <csignal>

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
    // It leads a session, and may be only a launcher.
    const auto group = static_cast<pid_t>(process.processId());
    if (group <= 0)
        return;
    // Politely first: git removes its lock files on SIGTERM.
    ::kill(-group, SIGTERM);
    if (!process.waitForFinished(msToCleanUp)) {
        ::kill(-group, SIGKILL);
        process.waitForFinished();
    }
}

} // namespace hostler::platform
