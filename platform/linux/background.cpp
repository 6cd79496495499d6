#include "platform/folder_tree.h"

#include <sched.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace hostler::platform {

void makeThisThreadBackground()
{
    constexpr int nicest = 19;
    // From ioprio_set(2), for which the C library has no header.
    constexpr int oneThread = 1;
    constexpr int idleClass = 3 << 13;
    const sched_param none{};
    ::setpriority(PRIO_PROCESS, ::gettid(), nicest);
    ::sched_setscheduler(0, SCHED_IDLE, &none);
    ::syscall(SYS_ioprio_set, oneThread, 0, idleClass);
}

} // namespace hostler::platform
