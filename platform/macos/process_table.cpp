#include "platform/common/process_table.h"

#include "platform/install.h"
#include "platform/this_process.h"

#include <array>

#include <libproc.h>
#include <sys/proc.h>
#include <sys/sysctl.h>

namespace hostler::platform {
namespace {

/// Empty for a process of another user, too.
std::optional<proc_bsdinfo> describe(int pid)
{
    proc_bsdinfo info{};
    const bool isKnown = ::proc_pidinfo(pid, PROC_PIDTBSDINFO, 0, &info, sizeof info) == sizeof info;
    return isKnown && info.pbi_status != SZOMB ? std::optional(info) : std::nullopt;
}

} // namespace

std::vector<Process> listProcesses()
{
    constexpr int roomForNewborns = 256;
    std::vector<pid_t> pids(std::max(::proc_listallpids(nullptr, 0), 0) + roomForNewborns);
    pids.resize(std::max(::proc_listallpids(pids.data(), static_cast<int>(pids.size() * sizeof(pid_t))), 0));
    std::vector<Process> table;
    for (const pid_t pid : pids) {
        if (const auto info = pid > 0 ? describe(pid) : std::nullopt)
            table.push_back({.pid = pid,
                             .parent = static_cast<int>(info->pbi_ppid),
                             .startTime = (info->pbi_start_tvsec * 1'000'000) + info->pbi_start_tvusec});
    }
    return table;
}

bool carries(int pid, std::string_view entry)
{
    std::array name{CTL_KERN, KERN_PROCARGS2, pid};
    std::size_t size = 0;
    if (::sysctl(name.data(), name.size(), nullptr, &size, nullptr, 0) != 0)
        return false;
    std::string block(size + sizeof(int), '\0');
    size = block.size();
    if (::sysctl(name.data(), name.size(), block.data(), &size, nullptr, 0) != 0 || size < sizeof(int))
        return false;
    // The number of arguments, the program's path, padding, the arguments, and then the environment.
    int arguments = 0;
    block.copy(reinterpret_cast<char *>(&arguments), sizeof arguments);
    const std::string_view strings = std::string_view(block).substr(0, size).substr(sizeof arguments);
    std::size_t at = strings.find_first_not_of('\0', strings.find('\0'));
    for (; arguments > 0 && at < strings.size(); --arguments)
        at = std::min(strings.find('\0', at), strings.size()) + 1;
    return at < strings.size() && listHas(strings.substr(at), entry);
}

std::string programPathOf(int pid)
{
    std::array<char, PROC_PIDPATHINFO_MAXSIZE> path{};
    return ::proc_pidpath(pid, path.data(), path.size()) > 0 ? path.data() : "";
}

const char *systemName()
{
    return "macos";
}

std::string programNameOf(std::int64_t pid)
{
    const auto info = describe(static_cast<int>(pid));
    return info ? info->pbi_comm : "";
}

} // namespace hostler::platform
