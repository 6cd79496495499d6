#include "platform/common/process_table.h"

#include "platform/files.h"
#include "platform/install.h"
#include "platform/this_process.h"

#include <charconv>
#include <filesystem>
#include <optional>
#include <string>

#include <dirent.h>

namespace hostler::platform {
namespace {

std::string readProc(pid_t pid, const char *file)
{
    std::error_code vanished;
    return readFile("/proc/" + std::to_string(pid) + '/' + file, vanished);
}

template <typename Number>
Number numberAt(std::string_view text)
{
    Number number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

std::optional<Process> describe(pid_t pid)
{
    const std::string stat = readProc(pid, "stat");
    // The name in brackets may hold anything, so fields count from its end. It is field 2 in proc(5).
    const auto nameEnd = stat.rfind(") ");
    if (nameEnd == std::string::npos)
        return std::nullopt;
    const auto field = [&](int number) {
        std::string_view rest = std::string_view(stat).substr(nameEnd + 2);
        for (int current = 3; current < number; ++current)
            rest.remove_prefix(rest.find(' ') + 1);
        return rest;
    };
    // A process whose first thread has ended shows as a zombie while its other threads work on.
    if (field(3).starts_with('Z') && numberAt<int>(field(20)) <= 1)
        return std::nullopt;
    return Process{.pid = pid, .parent = numberAt<pid_t>(field(4)), .startTime = numberAt<std::uint64_t>(field(22))};
}

} // namespace

std::vector<Process> listProcesses()
{
    std::vector<Process> table;
    DIR *folder = ::opendir("/proc");
    if (!folder)
        return table;
    while (const dirent *entry = ::readdir(folder)) {
        const auto pid = numberAt<pid_t>(entry->d_name);
        if (const auto process = pid > 0 ? describe(pid) : std::nullopt)
            table.push_back(*process);
    }
    ::closedir(folder);
    return table;
}

bool carries(int pid, std::string_view entry)
{
    return listHas(readProc(pid, "environ"), entry);
}

std::string programPathOf(int pid)
{
    std::error_code readsAsEmpty;
    return std::filesystem::read_symlink("/proc/" + std::to_string(pid) + "/exe", readsAsEmpty);
}

const char *systemName()
{
    return "linux";
}

std::string programNameOf(std::int64_t pid)
{
    const std::string name =
        describe(static_cast<pid_t>(pid)) ? readProc(static_cast<pid_t>(pid), "comm") : std::string();
    return name.substr(0, name.find('\n'));
}

} // namespace hostler::platform
