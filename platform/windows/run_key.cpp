#include "platform/windows/run_key.h"

#include "platform/windows/system.h"

#include <vector>

namespace hostler::platform {
namespace {

constexpr const wchar_t *kRunKey = LR"(Software\Microsoft\Windows\CurrentVersion\Run)";

} // namespace

std::optional<std::string> readRunValue(const std::string &name)
{
    std::vector<wchar_t> text(UNICODE_STRING_MAX_CHARS);
    auto size = static_cast<DWORD>(text.size() * sizeof(wchar_t));
    if (::RegGetValueW(HKEY_CURRENT_USER, kRunKey, toWide(name).c_str(), RRF_RT_REG_SZ, nullptr, text.data(), &size)
        != ERROR_SUCCESS)
        return std::nullopt;
    return toUtf8(text.data());
}

std::error_code writeRunValue(const std::string &name, const std::string &commandLine)
{
    const std::wstring line = toWide(commandLine);
    if (line.size() > MAX_PATH)
        return std::make_error_code(std::errc::argument_list_too_long);
    const auto size = static_cast<DWORD>((line.size() + 1) * sizeof(wchar_t));
    return errorFrom(::RegSetKeyValueW(HKEY_CURRENT_USER, kRunKey, toWide(name).c_str(), REG_SZ, line.c_str(), size));
}

std::error_code removeRunValue(const std::string &name)
{
    const std::error_code error = errorFrom(::RegDeleteKeyValueW(HKEY_CURRENT_USER, kRunKey, toWide(name).c_str()));
    return error == std::errc::no_such_file_or_directory ? std::error_code() : error;
}

} // namespace hostler::platform
