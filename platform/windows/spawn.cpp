#include "platform/windows/spawn.h"

#include "platform/this_process.h"
#include "platform/windows/console_events.h"

#include <cstdio>
#include <cstdlib>
#include <map>

namespace hostler::platform {
namespace {

constexpr std::size_t kLongestCommandLine = 32'766;

std::string quoted(const std::string &argument)
{
    if (!argument.empty() && argument.find_first_of(" \t\n\v\r\"*?") == std::string::npos)
        return argument;
    // Backslashes are doubled only where a quote follows them.
    std::string out = "\"";
    std::size_t backslashes = 0;
    for (const char letter : argument) {
        if (letter == '"')
            out.append(backslashes + 1, '\\');
        out += letter;
        backslashes = letter == '\\' ? backslashes + 1 : 0;
    }
    return out.append(backslashes, '\\') + '"';
}

/// Sorted by name, as Windows requires.
std::wstring environmentBlock(const std::vector<std::string> &entries)
{
    // Without it a program can use neither the network nor random numbers.
    std::map<std::string, std::string> byName{
        {"SYSTEMROOT", "SystemRoot=" + toUtf8(textFrom(::GetSystemWindowsDirectoryW))}};
    for (const std::string &entry : entries) {
        if (const auto equals = entry.find('=', 1); equals != std::string::npos)
            byName[upperCase(entry.substr(0, equals))] = entry;
    }
    std::wstring block;
    for (const auto &[name, entry] : byName)
        block += toWide(entry) + L'\0';
    return block;
}

/// A working folder cannot have the long form, but its 8.3 name may fit.
std::wstring workingFolder(const std::string &folder)
{
    std::wstring full = fullPath(folder);
    if (full.size() < MAX_PATH - 2)
        return full;
    const std::wstring name = longPath(folder);
    const std::wstring shorter =
        textFrom([&](wchar_t *out, DWORD size) { return ::GetShortPathNameW(name.c_str(), out, size); });
    return shorter.empty() ? full : fullPath(plainPath(shorter));
}

class InheritedHandles {
public:
    explicit InheritedHandles(std::vector<HANDLE> &handles)
    {
        SIZE_T size = 0;
        ::InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
        m_bytes.resize(size);
        ::InitializeProcThreadAttributeList(list(), 1, 0, &size);
        for (HANDLE handle : handles)
            ::SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
        ::UpdateProcThreadAttribute(list(), 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, static_cast<void *>(handles.data()),
                                    handles.size() * sizeof(HANDLE), nullptr, nullptr);
    }
    InheritedHandles(const InheritedHandles &) = delete;
    InheritedHandles &operator=(const InheritedHandles &) = delete;
    ~InheritedHandles() { ::DeleteProcThreadAttributeList(list()); }

    LPPROC_THREAD_ATTRIBUTE_LIST list() { return reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(m_bytes.data()); }

private:
    std::vector<char> m_bytes;
};

} // namespace

std::wstring commandLineOf(const std::vector<std::string> &arguments)
{
    // cmd.exe would take the slashes in its own path for options.
    std::string line = quoted(toUtf8(fullPath(arguments.front())));
    for (std::size_t index = 1; index < arguments.size(); ++index)
        line += ' ' + quoted(arguments[index]);
    return toWide(line);
}

std::string valueIn(const std::vector<std::string> &environment, std::string_view name)
{
    for (const std::string &entry : environment) {
        if (setsVariable(entry, name))
            return entry.substr(entry.find('=', 1) + 1);
    }
    return {};
}

std::array<Handle, 3> ownStreams()
{
    const auto copyOf = [](DWORD stream) {
        HANDLE self = ::GetCurrentProcess();
        HANDLE own = ::GetStdHandle(stream);
        HANDLE copy = nullptr;
        if (own != INVALID_HANDLE_VALUE && ::DuplicateHandle(self, own, self, &copy, 0, FALSE, DUPLICATE_SAME_ACCESS))
            return owning(copy);
        return owning(::CreateFileW(L"NUL", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                                    OPEN_EXISTING, 0, nullptr));
    };
    return {copyOf(STD_INPUT_HANDLE), copyOf(STD_OUTPUT_HANDLE), copyOf(STD_ERROR_HANDLE)};
}

std::string ownProgram()
{
    return plainPath(textFrom([](wchar_t *out, DWORD size) { return ::GetModuleFileNameW(nullptr, out, size); }));
}

Handle makeJob(DWORD moreLimits)
{
    Handle job = owning(::CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | moreLimits;
    if (!job || !::SetInformationJobObject(rawOf(job), JobObjectExtendedLimitInformation, &limits, sizeof limits))
        return {};
    return job;
}

Handle spawn(Spawn request, std::error_code &error)
{
    if (request.commandLine.size() > kLongestCommandLine) {
        error = std::make_error_code(std::errc::argument_list_too_long);
        return {};
    }
    InheritedHandles inherited(request.handles);
    STARTUPINFOEXW startup{.StartupInfo = {.cb = sizeof startup,
                                           .dwFlags = STARTF_USESTDHANDLES,
                                           .hStdInput = request.handles.at(0),
                                           .hStdOutput = request.handles.at(1),
                                           .hStdError = request.handles.at(2)},
                           .lpAttributeList = inherited.list()};
    const std::wstring shortForm = fullPath(request.program);
    // Only if need be: a program sees this form as its own path, and not all cope with the long one.
    const std::wstring program = shortForm.size() < MAX_PATH ? shortForm : longPath(request.program);
    const std::wstring folder = workingFolder(request.folder);
    std::wstring environment = environmentBlock(request.environment);
    const DWORD flags = request.flags | CREATE_SUSPENDED | CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT;
    PROCESS_INFORMATION started{};
    error = errorUnless(::CreateProcessW(program.c_str(), request.commandLine.data(), nullptr, nullptr, TRUE, flags,
                                         environment.data(), request.folder.empty() ? nullptr : folder.c_str(),
                                         &startup.StartupInfo, &started));
    if (error)
        return {};
    Handle process = owning(started.hProcess);
    const Handle thread = owning(started.hThread);
    error = errorUnless(!request.job || ::AssignProcessToJobObject(request.job, started.hProcess));
    if (error) {
        ::TerminateProcess(started.hProcess, EXIT_FAILURE);
        return {};
    }
    ::ResumeThread(started.hThread);
    return process;
}

std::error_code standInFor(const std::string &program, const std::wstring &commandLine)
{
    const ConsoleEvents leftToTheProgram([](ConsoleEvent) {});
    // What the program starts may outlive both of us.
    const Handle job = makeJob(JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK);
    const auto [input, output, errors] = ownStreams();
    std::fflush(nullptr);
    std::error_code error;
    const Handle process = spawn({.program = program,
                                  .commandLine = commandLine,
                                  .environment = environmentEntries(),
                                  .handles = {rawOf(input), rawOf(output), rawOf(errors)},
                                  .job = job ? rawOf(job) : nullptr},
                                 error);
    if (error)
        return error;
    DWORD code = EXIT_FAILURE;
    ::WaitForSingleObject(rawOf(process), INFINITE);
    ::GetExitCodeProcess(rawOf(process), &code);
    std::_Exit(static_cast<int>(code));
}

} // namespace hostler::platform
