#include "platform/common/process_table.h"

#include "platform/this_process.h"

#include <map>

namespace hostler::platform {

std::vector<Process> familiesOf(const std::vector<Process> &table, const ProcessTest &isRoot)
{
    std::vector<Process> found;
    std::multimap<int, Process> byParent;
    for (const Process &process : table) {
        if (isRoot(process))
            found.push_back(process);
        else
            byParent.emplace(process.parent, process);
    }
    for (std::size_t next = 0; next < found.size(); ++next) {
        const auto [first, last] = byParent.equal_range(found[next].pid);
        for (auto child = first; child != last; ++child) {
            // On Windows an orphan keeps its parent's pid, which a later process may have.
            if (child->second.startTime >= found[next].startTime)
                found.push_back(child->second);
        }
        byParent.erase(first, last);
    }
    return found;
}

bool listHas(std::string_view environment, std::string_view entry)
{
    return ('\0' + std::string(environment)).find('\0' + std::string(entry) + '\0') != std::string::npos;
}

Family::Look Family::look(const ProcessTest &isRoot)
{
    std::vector<Process> table = listProcesses();
    std::erase_if(table, [self = thisProcessId()](const Process &process) { return process.pid == self; });
    Look look{.members = familiesOf(table, [&](const Process &process) {
                  return m_known.contains({process.pid, process.startTime}) || isRoot(process);
              })};
    decltype(m_known) alive;
    for (const Process &process : look.members) {
        alive.emplace(process.pid, process.startTime);
        if (!m_known.contains({process.pid, process.startTime}))
            look.newcomers.push_back(process);
    }
    m_known = std::move(alive);
    return look;
}

} // namespace hostler::platform
