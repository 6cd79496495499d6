#include "platform/windows/npm_shim.h"

#include <algorithm>
#include <array>

namespace hostler::platform {
namespace {

using namespace std::string_view_literals;

// Both lists cover today's npm, and the older form that Corepack and Yarn also write.

/// The lines that only find the shim's folder and node.
constexpr std::array kScaffolding{""sv,
                                  "ECHO off"sv,
                                  "GOTO start"sv,
                                  ":find_dp0"sv,
                                  "SET dp0=%~dp0"sv,
                                  "EXIT /b"sv,
                                  "EXIT /b %errorlevel%"sv,
                                  ":start"sv,
                                  "SETLOCAL"sv,
                                  "ENDLOCAL"sv,
                                  "CALL :find_dp0"sv,
                                  R"(IF EXIST "%dp0%\node.exe" ()"sv,
                                  R"(IF EXIST "%~dp0\node.exe" ()"sv,
                                  ") ELSE ("sv,
                                  ")"sv,
                                  R"(SET "_prog=%dp0%\node.exe")"sv,
                                  R"(SET "_prog=node")"sv,
                                  "SET PATHEXT=%PATHEXT:;.JS;=;%"sv};

constexpr std::array kNodeSpellings{R"(endLocal & goto #_undefined_# 2>NUL || title %COMSPEC% & "%_prog%" )"sv,
                                    R"("%_prog%" )"sv, R"("%~dp0\node.exe" )"sv, "node "sv};

std::string_view trimmed(std::string_view line)
{
    line.remove_prefix(std::min(line.find_first_not_of(" \t@"), line.size()));
    return line.substr(0, line.find_last_not_of(" \t\r") + 1);
}

bool take(std::string_view &text, std::string_view start)
{
    if (!text.starts_with(start))
        return false;
    text = text.substr(start.size());
    return true;
}

/// [node [options]] "folder\target" %*
std::optional<NpmShim> readCall(std::string_view line)
{
    NpmShim shim;
    shim.needsNode = std::ranges::any_of(kNodeSpellings, [&](std::string_view node) { return take(line, node); });
    for (line = trimmed(line); shim.needsNode && line.starts_with('-'); line = trimmed(line)) {
        const std::string_view option = line.substr(0, line.find_first_of(" \"%&|<>^"));
        shim.nodeOptions.emplace_back(option);
        line.remove_prefix(option.size());
    }
    if (!take(line, R"("%dp0%\)") && !take(line, R"("%~dp0\)"))
        return std::nullopt;
    shim.target = line.substr(0, line.find_first_of("\"%"));
    line.remove_prefix(shim.target.size());
    const bool isWhole = take(line, "\"") && trimmed(line) == "%*";
    return isWhole && (shim.needsNode || shim.target.ends_with(".exe")) ? std::optional(shim) : std::nullopt;
}

} // namespace

std::optional<NpmShim> readNpmShim(std::string_view text)
{
    std::optional<NpmShim> shim;
    while (!text.empty()) {
        const std::size_t length = std::min(text.find('\n'), text.size());
        const std::string_view line = trimmed(text.substr(0, length));
        text.remove_prefix(std::min(length + 1, text.size()));
        if (std::ranges::count(kScaffolding, line) > 0)
            continue;
        auto call = readCall(line);
        if (!call || (shim && shim->target != call->target))
            return std::nullopt;
        shim = std::move(call);
    }
    return shim;
}

} // namespace hostler::platform
