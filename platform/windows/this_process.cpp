#include "platform/this_process.h"

#include "platform/folder_tree.h"
#include "platform/windows/spawn.h"

#include <cstdio>
#include <cstdlib>

#include <fcntl.h>
#include <io.h>

namespace hostler::platform {
namespace {

/// Tells the second start of the program that it is the detached one, and holds the event that it sets when ready.
constexpr const char *kReadyVariable = "HOSTLER_DETACHED";

[[noreturn]] void startAgainDetached()
{
    const Handle ready = makeEvent();
    const auto [input, output, errors] = ownStreams();
    Spawn again{.program = ownProgram(),
                .commandLine = ::GetCommandLineW(),
                .environment = environmentEntries(),
                .flags = CREATE_NO_WINDOW | CREATE_BREAKAWAY_FROM_JOB,
                .handles = {rawOf(input), rawOf(output), rawOf(errors), rawOf(ready)}};
    again.environment.push_back(std::string(kReadyVariable) + '=' + std::to_string(ready.value()));
    std::error_code error;
    Handle process = spawn(again, error);
    // A job may forbid leaving it. Then the program lives as long as that job does.
    if (error == std::errc::permission_denied) {
        again.flags &= ~CREATE_BREAKAWAY_FROM_JOB;
        process = spawn(again, error);
    }
    if (error) {
        std::fprintf(stderr, "Cannot start a background process: %s\n", error.message().c_str());
        std::fflush(stderr);
        std::_Exit(EXIT_FAILURE);
    }
    const std::array either{rawOf(ready), rawOf(process)};
    std::_Exit(::WaitForMultipleObjects(2, either.data(), FALSE, INFINITE) == WAIT_OBJECT_0 ? EXIT_SUCCESS
                                                                                            : EXIT_FAILURE);
}

} // namespace

std::int64_t thisProcessId()
{
    return ::GetCurrentProcessId();
}

std::vector<std::string> environmentEntries()
{
    std::vector<std::string> entries;
    wchar_t *block = ::GetEnvironmentStringsW();
    for (const wchar_t *entry = block; entry && *entry; entry += std::wcslen(entry) + 1) {
        // Those are cmd.exe's notes, such as the working folder on each drive.
        if (*entry != L'=')
            entries.push_back(toUtf8(entry));
    }
    ::FreeEnvironmentStringsW(block);
    return entries;
}

bool hasDisplay()
{
    // Services, and with them SSH logins, run in session 0.
    DWORD session = 0;
    return !::ProcessIdToSessionId(::GetCurrentProcessId(), &session) || session != 0;
}

std::vector<std::string> urlOpener()
{
    return {systemFile("rundll32.exe"), "url.dll,FileProtocolHandler"};
}

int currentFileMask()
{
    return 0;
}

std::error_code becomeProgram(const std::vector<std::string> &arguments)
{
    Command command{.arguments = arguments, .environment = environmentEntries()};
    if (const auto error = makeDirect(command))
        return error;
    return standInFor(command.arguments.front(), commandLineOf(command.arguments));
}

void raiseOpenFileLimit()
{
    // Handles have no limit worth the name, but the C runtime's streams do.
    ::_setmaxstdio(2048);
}

void shedUnusedMemory()
{
    ::HeapCompact(::GetProcessHeap(), 0);
    ::SetProcessWorkingSetSize(::GetCurrentProcess(), ~SIZE_T{}, ~SIZE_T{});
}

void makeThisThreadBackground()
{
    ::SetThreadPriority(::GetCurrentThread(), THREAD_PRIORITY_IDLE);
    ::SetThreadPriority(::GetCurrentThread(), THREAD_MODE_BACKGROUND_BEGIN);
}

Detachment::Detachment()
{
    const std::string ready = valueIn(environmentEntries(), kReadyVariable);
    if (ready.empty())
        startAgainDetached();
    ::_putenv_s(kReadyVariable, "");
    m_starter = Handle(std::strtoll(ready.c_str(), nullptr, 10));
    // An inherited pipe would stay open in a child, and hang whoever waits for its end.
    for (HANDLE handle : {rawOf(m_starter), ::GetStdHandle(STD_INPUT_HANDLE), ::GetStdHandle(STD_OUTPUT_HANDLE),
                          ::GetStdHandle(STD_ERROR_HANDLE)})
        ::SetHandleInformation(handle, HANDLE_FLAG_INHERIT, 0);
    // A working folder cannot be removed.
    ::SetCurrentDirectoryW(textFrom(::GetSystemDirectoryW).c_str());
}

void Detachment::announceReady()
{
    if (!m_starter)
        return;
    if (const int nothing = ::_open("NUL", _O_RDWR); nothing >= 0) {
        for (const int stream : {0, 1, 2})
            ::_dup2(nothing, stream);
        ::_close(nothing);
    }
    ::SetEvent(rawOf(m_starter));
    m_starter.close();
}

} // namespace hostler::platform
