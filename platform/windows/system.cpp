#include "platform/windows/system.h"

#include <algorithm>
#include <cstdlib>
#include <vector>

#include <aclapi.h>
#include <sddl.h>

namespace hostler::platform {
namespace {

std::wstring textOf(PSID sid)
{
    wchar_t *text = nullptr;
    std::wstring copy = ::ConvertSidToStringSidW(sid, &text) ? text : L"";
    ::LocalFree(text);
    return copy;
}

} // namespace

void Handle::close()
{
    if (*this)
        ::CloseHandle(rawOf(*this));
    m_value = -1;
}

Handle makeEvent(bool isSet)
{
    return owning(::CreateEventW(nullptr, TRUE, isSet, nullptr));
}

bool isSignalled(const Handle &handle)
{
    return handle && ::WaitForSingleObject(rawOf(handle), 0) == WAIT_OBJECT_0;
}

std::error_code errorFrom(DWORD code)
{
    using std::errc;
    switch (code) {
    case ERROR_SUCCESS: return {};
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND: return make_error_code(errc::no_such_file_or_directory);
    case ERROR_ACCESS_DENIED: return make_error_code(errc::permission_denied);
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS: return make_error_code(errc::file_exists);
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL: return make_error_code(errc::no_space_on_device);
    case ERROR_LOCK_VIOLATION: return make_error_code(errc::device_or_resource_busy);
    case ERROR_DIRECTORY: return make_error_code(errc::not_a_directory);
    case ERROR_DIR_NOT_EMPTY: return make_error_code(errc::directory_not_empty);
    case ERROR_FILENAME_EXCED_RANGE: return make_error_code(errc::filename_too_long);
    default: return {static_cast<int>(code), std::system_category()};
    }
}

std::error_code lastError()
{
    return errorFrom(::GetLastError());
}

std::error_code errorUnless(bool succeeded)
{
    return succeeded ? std::error_code() : lastError();
}

std::wstring toWide(std::string_view utf8)
{
    const int size = static_cast<int>(utf8.size());
    std::wstring wide(size, L'\0');
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): it gets the size.
    wide.resize(::MultiByteToWideChar(CP_UTF8, 0, utf8.data(), size, wide.data(), size));
    return wide;
}

std::string toUtf8(std::wstring_view wide)
{
    const int size = static_cast<int>(wide.size());
    std::string utf8(wide.size() * 3, '\0');
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): it gets the size.
    utf8.resize(::WideCharToMultiByte(CP_UTF8, 0, wide.data(), size, utf8.data(), size * 3, nullptr, nullptr));
    return utf8;
}

std::string upperCase(std::string_view utf8)
{
    std::wstring wide = toWide(utf8);
    const int size = static_cast<int>(wide.size());
    ::LCMapStringW(LOCALE_INVARIANT, LCMAP_UPPERCASE, wide.data(), size, wide.data(), size);
    return toUtf8(wide);
}

std::wstring fullPath(std::string_view path)
{
    const std::wstring wide = toWide(path);
    return textFrom([&](wchar_t *out, DWORD size) { return ::GetFullPathNameW(wide.c_str(), size, out, nullptr); });
}

std::wstring longPath(std::string_view path)
{
    std::wstring full = fullPath(path);
    if (full.empty() || full.starts_with(LR"(\\?\)") || full.starts_with(LR"(\\.\)"))
        return full;
    return full.starts_with(LR"(\\)") ? LR"(\\?\UNC)" + full.substr(1) : LR"(\\?\)" + full;
}

std::string plainPath(std::wstring_view path)
{
    std::string plain = toUtf8(path);
    std::ranges::replace(plain, '\\', '/');
    if (plain.starts_with("//?/UNC/"))
        return '/' + plain.substr(7);
    return plain.starts_with("//?/") ? plain.substr(4) : plain;
}

std::string systemFile(const std::string &name)
{
    return plainPath(textFrom(::GetSystemDirectoryW)) + '/' + name;
}

const std::wstring &thisUser()
{
    static const std::wstring user = [] {
        HANDLE opened = nullptr;
        ::OpenProcessToken(::GetCurrentProcess(), TOKEN_QUERY, &opened);
        const Handle token = owning(opened);
        std::vector<char> buffer(sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE);
        DWORD size = 0;
        const bool isKnown =
            ::GetTokenInformation(opened, TokenUser, buffer.data(), static_cast<DWORD>(buffer.size()), &size);
        return isKnown ? textOf(reinterpret_cast<const TOKEN_USER *>(buffer.data())->User.Sid) : std::wstring();
    }();
    return user;
}

bool isOwnedByThisUser(HANDLE object)
{
    PSID owner = nullptr;
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    const bool isOwn = ::GetSecurityInfo(object, SE_KERNEL_OBJECT, OWNER_SECURITY_INFORMATION, &owner, nullptr, nullptr,
                                         nullptr, &descriptor)
                           == ERROR_SUCCESS
                       && owner && textOf(owner) == thisUser();
    ::LocalFree(descriptor);
    return isOwn;
}

SECURITY_ATTRIBUTES *forThisUserOnly()
{
    static SECURITY_ATTRIBUTES attributes = [] {
        const std::wstring rules = L"O:" + thisUser() + L"D:P(A;OICI;FA;;;" + thisUser() + L")";
        PSECURITY_DESCRIPTOR descriptor = nullptr;
        // Going on without it would lay secrets open.
        if (!::ConvertStringSecurityDescriptorToSecurityDescriptorW(rules.c_str(), SDDL_REVISION_1, &descriptor,
                                                                    nullptr))
            std::abort();
        return SECURITY_ATTRIBUTES{.nLength = sizeof(SECURITY_ATTRIBUTES), .lpSecurityDescriptor = descriptor};
    }();
    return &attributes;
}

} // namespace hostler::platform
