#include "platform/install.h"

#include "platform/common/process_table.h"

namespace hostler::platform {
namespace {

bool runsFrom(const Process &process, const std::string &folder)
{
    return programPathOf(process.pid).starts_with(folder + '/');
}

} // namespace

std::vector<std::int64_t> processesRunningFrom(const std::string &folder)
{
    std::vector<std::int64_t> pids;
    for (const Process &process : listProcesses()) {
        if (runsFrom(process, folder))
            pids.push_back(process.pid);
    }
    return pids;
}

void killIfRunningFrom(std::int64_t pid, const std::string &folder)
{
    for (const Process &process : listProcesses()) {
        if (process.pid == pid && runsFrom(process, folder))
            killAll({process});
    }
}

} // namespace hostler::platform
