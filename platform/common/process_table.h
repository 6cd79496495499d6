#pragma once

#include <cstdint>
#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace hostler::platform {

struct Process {
    int pid = 0;
    int parent = 0;
    std::uint64_t startTime = 0; ///< Tells a process from a later one with the same pid.
};

// Each system has its own way to do these.

/// Every live process, without those that only wait to be reaped.
std::vector<Process> listProcesses();
/// Whether the process started with `entry` (NAME=value) in its environment.
bool carries(int pid, std::string_view entry);
/// With forward slashes. Empty if this user may not know.
std::string programPathOf(int pid);
void askToEndAll(const std::vector<Process> &processes);
/// Returns how many of them this user could end.
std::size_t killAll(const std::vector<Process> &processes);
/// How many of them this user may end.
std::size_t countReachable(const std::vector<Process> &processes);

using ProcessTest = std::function<bool(const Process &)>;

/// The processes that `isRoot` picks, and all their descendants.
std::vector<Process> familiesOf(const std::vector<Process> &table, const ProcessTest &isRoot);

/// Whether a list of NAME=value, each with a NUL after it, has the entry.
bool listHas(std::string_view environment, std::string_view entry);

/// Follows processes and their descendants from look to look, since a child is no longer traceable once its parent has
/// ended. This process is never one of them.
class Family {
public:
    struct Look {
        std::vector<Process> members;
        std::vector<Process> newcomers;
    };

    Look look(const ProcessTest &isRoot);

private:
    std::set<std::pair<int, std::uint64_t>> m_known;
};

} // namespace hostler::platform
