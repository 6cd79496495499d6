#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include <sys/types.h>

namespace hostler::platform {

struct Process {
    pid_t pid = 0;
    pid_t parent = 0;
    std::uint64_t startTime = 0; ///< Tells a process from a later one with the same pid.
};

// Each system has its own way to do these three.

/// Every live process, without those that only wait to be reaped.
std::vector<Process> listProcesses();
/// Whether the process started with `entry` (NAME=value) in its environment.
bool carries(pid_t pid, std::string_view entry);
/// Makes this process the parent of every descendant that loses its own.
void adoptOrphans();

/// The processes that `isRoot` picks, and all their descendants.
std::vector<Process> familiesOf(const std::vector<Process> &table, const std::function<bool(const Process &)> &isRoot);
/// Returns how many took the signal.
std::size_t signalAll(const std::vector<Process> &processes, int signal);
void askToEndAll(const std::vector<Process> &processes);

} // namespace hostler::platform
