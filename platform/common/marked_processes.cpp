#include "platform/marked_processes.h"

#include "platform/awake_clock.h"
#include "platform/common/process_table.h"

#include <thread>

namespace hostler::platform {

bool endMarkedProcesses(const std::string &marker, std::chrono::milliseconds grace, const std::stop_token &stop)
{
    const auto deadline = AwakeClock::now() + grace;
    Family family;
    // A process shows no environment in the middle of an exec, so one empty look proves nothing.
    for (int emptyLooks = 0; emptyLooks < 2;) {
        if (stop.stop_requested())
            return false;
        const auto [members, newcomers] =
            family.look([&](const Process &process) { return carries(process.pid, marker); });
        askToEndAll(newcomers);
        const std::size_t left = AwakeClock::now() < deadline ? countReachable(members) : killAll(members);
        emptyLooks = left == 0 ? emptyLooks + 1 : 0;
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    return true;
}

} // namespace hostler::platform
