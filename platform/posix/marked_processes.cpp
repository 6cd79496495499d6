#include "platform/marked_processes.h"

#include "platform/posix/process_table.h"

#include <csignal>
#include <set>
#include <thread>

#include <unistd.h>

namespace hostler::platform {

bool endMarkedProcesses(const std::string &marker, std::chrono::milliseconds grace, const std::stop_token &stop)
{
    const auto deadline = std::chrono::steady_clock::now() + grace;
    const pid_t self = ::getpid();
    // Remembered, because a child without the marker is no longer traceable once its parent has ended.
    std::set<std::pair<pid_t, std::uint64_t>> known;
    // A process shows no environment in the middle of an exec, so one empty look proves nothing.
    for (int emptyLooks = 0; emptyLooks < 2;) {
        if (stop.stop_requested())
            return false;
        std::vector<Process> table = listProcesses();
        std::erase_if(table, [self](const Process &process) { return process.pid == self; });
        const std::vector<Process> marked = familiesOf(table, [&](const Process &process) {
            return known.contains({process.pid, process.startTime}) || carries(process.pid, marker);
        });
        std::vector<Process> newcomers;
        for (const Process &process : marked) {
            if (known.emplace(process.pid, process.startTime).second)
                newcomers.push_back(process);
        }
        askToEndAll(newcomers);
        const bool patient = std::chrono::steady_clock::now() < deadline;
        emptyLooks = signalAll(marked, patient ? 0 : SIGKILL) == 0 ? emptyLooks + 1 : 0;
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    return true;
}

} // namespace hostler::platform
