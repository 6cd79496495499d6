#include "platform/install.h"

#include "platform/windows/system.h"

#include <array>

#include <winioctl.h>

namespace hostler::platform {

const char *systemName()
{
    return "windows";
}

std::error_code pointLink(const std::string &link, const std::string &target)
{
    // REPARSE_DATA_BUFFER, for which only the driver kit has a header.
    struct {
        DWORD tag = IO_REPARSE_TAG_MOUNT_POINT;
        WORD size = 0;
        WORD reserved = 0;
        WORD targetAt = 0;
        WORD targetSize = 0;
        WORD labelAt = 0;
        WORD labelSize = 0;
        std::array<wchar_t, 4096> text{};
    } junction;
    constexpr int headerSize = 8;
    const std::wstring path = LR"(\??\)" + fullPath(link + "/../" + target);
    if (path.size() + 2 > junction.text.size())
        return std::make_error_code(std::errc::filename_too_long);
    junction.targetSize = static_cast<WORD>(path.copy(junction.text.data(), path.size()) * sizeof(wchar_t));
    junction.labelAt = static_cast<WORD>(junction.targetSize + sizeof(wchar_t));
    junction.size = static_cast<WORD>(headerSize + junction.labelAt + sizeof(wchar_t));
    // A junction is an empty folder with this data, which one call replaces.
    ::CreateDirectoryW(longPath(link).c_str(), nullptr);
    const Handle folder =
        owning(::CreateFileW(longPath(link).c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                             OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS | FILE_FLAG_OPEN_REPARSE_POINT, nullptr));
    DWORD returned = 0;
    return errorUnless(folder
                       && ::DeviceIoControl(rawOf(folder), FSCTL_SET_REPARSE_POINT, &junction,
                                            headerSize + junction.size, nullptr, 0, &returned, nullptr));
}

} // namespace hostler::platform
