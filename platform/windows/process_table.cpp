#include "platform/common/process_table.h"

#include "platform/this_process.h"
#include "platform/windows/system.h"

#include <algorithm>

#include <tlhelp32.h>
#include <winternl.h>

namespace hostler::platform {
namespace {

/// Closed unless it is alive, and this user has the access.
Handle openProcess(int pid, DWORD access = 0)
{
    Handle process = owning(::OpenProcess(access | PROCESS_QUERY_LIMITED_INFORMATION | SYNCHRONIZE, FALSE, pid));
    return isSignalled(process) ? Handle() : std::move(process);
}

std::uint64_t startTimeOf(const Handle &process)
{
    FILETIME start{};
    FILETIME other{};
    ::GetProcessTimes(rawOf(process), &start, &other, &other, &other);
    return (std::uint64_t{start.dwHighDateTime} << 32) | start.dwLowDateTime;
}

/// Windows soon gives a pid to another process.
Handle openToEnd(const Process &process)
{
    Handle opened = openProcess(process.pid, PROCESS_TERMINATE);
    return opened && startTimeOf(opened) == process.startTime ? std::move(opened) : Handle();
}

const char *pointerAt(const Handle &process, const char *address)
{
    const char *pointer = nullptr;
    ::ReadProcessMemory(rawOf(process), address, static_cast<void *>(&pointer), sizeof pointer, nullptr);
    return pointer;
}

/// No call gives it, so it is read from the process's memory.
std::wstring environmentOf(const Handle &process)
{
    constexpr std::size_t largest = 4ULL * 1024 * 1024;
    PROCESS_BASIC_INFORMATION basics{};
    if (::NtQueryInformationProcess(rawOf(process), ProcessBasicInformation, &basics, sizeof basics, nullptr) != 0)
        return {};
    const char *parameters =
        pointerAt(process, reinterpret_cast<const char *>(basics.PebBaseAddress) + offsetof(PEB, ProcessParameters));
    if (!parameters)
        return {};
    // The field after the command line, which is the last that is documented.
    const char *start =
        pointerAt(process, parameters + offsetof(RTL_USER_PROCESS_PARAMETERS, CommandLine) + sizeof(UNICODE_STRING));
    MEMORY_BASIC_INFORMATION region{};
    if (!start || ::VirtualQueryEx(rawOf(process), start, &region, sizeof region) == 0)
        return {};
    const std::size_t size =
        std::min<std::size_t>(static_cast<const char *>(region.BaseAddress) + region.RegionSize - start, largest);
    std::wstring block(size / sizeof(wchar_t), L'\0');
    if (!::ReadProcessMemory(rawOf(process), start, block.data(), block.size() * sizeof(wchar_t), nullptr))
        return {};
    return block.substr(0, block.find(std::wstring(2, L'\0'))) + L'\0';
}

} // namespace

std::vector<Process> listProcesses()
{
    std::vector<Process> table;
    const Handle snapshot = owning(::CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0));
    PROCESSENTRY32W entry{.dwSize = sizeof entry};
    for (bool more = snapshot && ::Process32FirstW(rawOf(snapshot), &entry); more;
         more = ::Process32NextW(rawOf(snapshot), &entry)) {
        const int pid = static_cast<int>(entry.th32ProcessID);
        if (const Handle process = openProcess(pid))
            table.push_back(
                {.pid = pid, .parent = static_cast<int>(entry.th32ParentProcessID), .startTime = startTimeOf(process)});
    }
    return table;
}

bool carries(int pid, std::string_view entry)
{
    const Handle process = openProcess(pid, PROCESS_QUERY_INFORMATION | PROCESS_VM_READ);
    return process && listHas(toUtf8(environmentOf(process)), entry);
}

void askToEndAll(const std::vector<Process> &processes)
{
    // Windows has no polite request for a process on another console.
    killAll(processes);
}

std::size_t killAll(const std::vector<Process> &processes)
{
    return std::ranges::count_if(processes, [](const Process &process) {
        const Handle opened = openToEnd(process);
        // It counts also if this fails, as it does for one that is ending already.
        if (opened)
            ::TerminateProcess(rawOf(opened), 1);
        return static_cast<bool>(opened);
    });
}

std::size_t countReachable(const std::vector<Process> &processes)
{
    return std::ranges::count_if(processes,
                                 [](const Process &process) { return static_cast<bool>(openToEnd(process)); });
}

std::string programPathOf(int pid)
{
    const Handle process = openProcess(pid);
    DWORD size = UNICODE_STRING_MAX_CHARS;
    std::wstring path(size, L'\0');
    if (!process || !::QueryFullProcessImageNameW(rawOf(process), 0, path.data(), &size))
        return {};
    path.resize(size);
    return plainPath(path);
}

std::string programNameOf(std::int64_t pid)
{
    const std::string path = programPathOf(static_cast<int>(pid));
    const std::string name = path.substr(path.find_last_of('/') + 1);
    return name.substr(0, name.rfind('.'));
}

} // namespace hostler::platform
