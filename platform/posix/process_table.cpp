#include "platform/posix/process_table.h"

#include <algorithm>
#include <csignal>
#include <map>

namespace hostler::platform {

std::vector<Process> familiesOf(const std::vector<Process> &table, const std::function<bool(const Process &)> &isRoot)
{
    std::vector<Process> found;
    std::multimap<pid_t, Process> byParent;
    for (const Process &process : table) {
        if (isRoot(process))
            found.push_back(process);
        else
            byParent.emplace(process.parent, process);
    }
    for (std::size_t next = 0; next < found.size(); ++next) {
        const auto [first, last] = byParent.equal_range(found[next].pid);
        for (auto child = first; child != last; ++child)
            found.push_back(child->second);
        byParent.erase(first, last);
    }
    return found;
}

std::size_t signalAll(const std::vector<Process> &processes, int signal)
{
    return std::ranges::count_if(processes,
                                 [signal](const Process &process) { return ::kill(process.pid, signal) == 0; });
}

void askToEndAll(const std::vector<Process> &processes)
{
    signalAll(processes, SIGTERM);
    signalAll(processes, SIGCONT); // A stopped process would not see the request.
}

} // namespace hostler::platform
