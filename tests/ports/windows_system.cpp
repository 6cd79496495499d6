#include "tests/ports/windows_system.h"

#include "platform/common/file_calls.h"

#include <aclapi.h>
#include <sddl.h>
#include <winioctl.h>

namespace hostler::test {

using namespace platform;

namespace {

Handle openEntry(const std::string &path, DWORD access)
{
    return owning(::CreateFileW(longPath(path).c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                                OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS | FILE_FLAG_OPEN_REPARSE_POINT, nullptr));
}

} // namespace

bool linkFolder(const std::string &target, const std::string &link)
{
    struct {
        DWORD tag = IO_REPARSE_TAG_MOUNT_POINT;
        WORD size = 0;
        WORD reserved = 0;
        WORD targetAt = 0;
        WORD targetSize = 0;
        WORD labelAt = 0;
        WORD labelSize = 0;
        std::array<wchar_t, MAX_PATH> text{};
    } junction;
    constexpr int headerSize = 8;
    const std::size_t letters = (LR"(\??\)" + fullPath(target)).copy(junction.text.data(), MAX_PATH - 2);
    junction.targetSize = static_cast<WORD>(letters * sizeof(wchar_t));
    junction.labelAt = static_cast<WORD>(junction.targetSize + sizeof(wchar_t));
    junction.size = static_cast<WORD>(headerSize + junction.labelAt + sizeof(wchar_t));
    DWORD returned = 0;
    return !makeFolder(link)
           && ::DeviceIoControl(rawOf(openEntry(link, GENERIC_WRITE)), FSCTL_SET_REPARSE_POINT, &junction,
                                headerSize + junction.size, nullptr, 0, &returned, nullptr);
}

bool makeReadOnly(const std::string &path)
{
    return ::SetFileAttributesW(longPath(path).c_str(), FILE_ATTRIBUTE_READONLY);
}

bool admitsOnlyThisUser(const Handle &object)
{
    PACL list = nullptr;
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    PSID user = nullptr;
    ::ConvertStringSidToSidW(thisUser().c_str(), &user);
    bool isPrivate = ::GetSecurityInfo(rawOf(object), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, nullptr, nullptr,
                                       &list, nullptr, &descriptor)
                         == ERROR_SUCCESS
                     && list;
    void *entry = nullptr;
    for (DWORD index = 0; isPrivate && ::GetAce(list, index, &entry); ++index) {
        PSID who = &static_cast<ACCESS_ALLOWED_ACE *>(entry)->SidStart;
        isPrivate = ::EqualSid(who, user) || ::IsWellKnownSid(who, WinLocalSystemSid);
    }
    ::LocalFree(descriptor);
    ::LocalFree(user);
    return isPrivate;
}

bool isPrivate(const std::string &path)
{
    return admitsOnlyThisUser(openEntry(path, READ_CONTROL));
}

int runToEnd(const Command &command, DWORD flags, HANDLE job)
{
    const auto [input, output, errors] = ownStreams();
    std::error_code error;
    const Handle process = spawn({.program = command.arguments.front(),
                                  .commandLine = commandLineOf(command.arguments),
                                  .environment = command.environment,
                                  .flags = flags,
                                  .handles = {rawOf(input), rawOf(output), rawOf(errors)},
                                  .job = job},
                                 error);
    DWORD code = 0;
    const bool ended = !error && ::WaitForSingleObject(rawOf(process), INFINITE) == WAIT_OBJECT_0
                       && ::GetExitCodeProcess(rawOf(process), &code);
    return ended ? static_cast<int>(code) : -1;
}

int runToEnd(const Command &command)
{
    return runToEnd(command, 0);
}

void crash(int pid)
{
    if (const Handle process = owning(::OpenProcess(PROCESS_TERMINATE, FALSE, pid)))
        ::TerminateProcess(rawOf(process), 1);
}

Channel connectTo(const std::string &name)
{
    return Channel(owning(::CreateFileW(toWide(name).c_str(), GENERIC_READ | GENERIC_WRITE, 0, nullptr, OPEN_EXISTING,
                                        FILE_FLAG_OVERLAPPED, nullptr)));
}

} // namespace hostler::test
