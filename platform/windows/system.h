#pragma once

#include "platform/handle.h"

#include <string>
#include <string_view>
#include <system_error>

#include <windows.h>

namespace hostler::platform {

inline HANDLE rawOf(const Handle &handle)
{
    return reinterpret_cast<HANDLE>(handle.value()); // NOLINT(performance-no-int-to-ptr)
}

/// Some calls fail with null, and some with INVALID_HANDLE_VALUE.
inline Handle owning(HANDLE handle)
{
    return handle ? Handle(reinterpret_cast<std::intptr_t>(handle)) : Handle();
}

/// One that stays set until it is reset.
Handle makeEvent(bool isSet = false);
bool isSignalled(const Handle &handle);

/// A `std::errc` where one fits, since callers branch on those.
std::error_code errorFrom(DWORD code);
std::error_code lastError();
std::error_code errorUnless(bool succeeded);

std::wstring toWide(std::string_view utf8);
std::string toUtf8(std::wstring_view wide);
/// As Windows compares the names of files and variables.
std::string upperCase(std::string_view utf8);

/// For the calls that fill a buffer and return the length, or, if it is too small, the size that they need.
template <typename Call>
std::wstring textFrom(Call call)
{
    std::wstring text(MAX_PATH, L'\0');
    DWORD size = 0;
    while ((size = call(text.data(), static_cast<DWORD>(text.size()))) >= text.size())
        text.resize(size + 1);
    text.resize(size);
    return text;
}

/// Absolute, with backslashes, and without the dots and spaces that Windows drops from the end of a name.
std::wstring fullPath(std::string_view path);
/// The form that may be longer than 260 characters.
std::wstring longPath(std::string_view path);
/// From any of those forms to the one that the rest of Hostler uses.
std::string plainPath(std::wstring_view path);
/// The path of one of Windows' own files.
std::string systemFile(const std::string &name);

/// The user's SID, as text.
const std::wstring &thisUser();
bool isOwnedByThisUser(HANDLE object);
/// Makes this user the owner, and the only one with access, also to what is later made inside a folder.
SECURITY_ATTRIBUTES *forThisUserOnly();

} // namespace hostler::platform
