#include "platform/posix/fork_guard.h"

#include <csignal>

#include <pthread.h>
#include <sys/prctl.h>
#include <unistd.h>

namespace hostler::platform {
namespace {

thread_local pid_t guardedParent = 0;

void inChild()
{
    if (guardedParent == 0)
        return;
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (::getppid() != guardedParent)
        ::_exit(1);
}

} // namespace

ForkGuard::ForkGuard()
{
    [[maybe_unused]] static const int registered = ::pthread_atfork(nullptr, nullptr, inChild);
    guardedParent = ::getpid();
}

ForkGuard::~ForkGuard()
{
    guardedParent = 0;
}

void ForkGuard::release()
{
    ::prctl(PR_SET_PDEATHSIG, 0);
}

} // namespace hostler::platform
