#include "platform/common/process_table.h"

#include <algorithm>
#include <csignal>

namespace hostler::platform {
namespace {

std::size_t signalAll(const std::vector<Process> &processes, int signal)
{
    return std::ranges::count_if(processes,
                                 [signal](const Process &process) { return ::kill(process.pid, signal) == 0; });
}

} // namespace

void askToEndAll(const std::vector<Process> &processes)
{
    signalAll(processes, SIGTERM);
    signalAll(processes, SIGCONT); // A stopped process would not see the request.
}

std::size_t killAll(const std::vector<Process> &processes)
{
    return signalAll(processes, SIGKILL);
}

std::size_t countReachable(const std::vector<Process> &processes)
{
    return signalAll(processes, 0);
}

} // namespace hostler::platform
