#include "platform/this_process.h"

#include "platform/folder_tree.h"

#include <bsm/audit.h>
#include <malloc/malloc.h>
#include <sys/resource.h>

namespace hostler::platform {

bool hasDisplay()
{
    auditinfo_addr session{};
    return ::getaudit_addr(&session, sizeof session) != 0
           || (session.ai_flags & AU_SESSION_FLAG_HAS_GRAPHIC_ACCESS) != 0;
}

std::vector<std::string> urlOpener()
{
    return {"/usr/bin/open"};
}

void shedUnusedMemory()
{
    ::malloc_zone_pressure_relief(nullptr, 0);
}

void makeThisThreadBackground()
{
    ::setpriority(PRIO_DARWIN_THREAD, 0, PRIO_DARWIN_BG);
}

} // namespace hostler::platform
