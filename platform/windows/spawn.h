#pragma once

#include "platform/programs.h"
#include "platform/windows/system.h"

#include <array>

namespace hostler::platform {

/// Quoted so that the C runtime of the program gets back the same arguments.
std::wstring commandLineOf(const std::vector<std::string> &arguments);

/// The value of a variable, or nothing.
std::string valueIn(const std::vector<std::string> &environment, std::string_view name);

/// Copies of this process's standard streams, with NUL for one that it lacks.
std::array<Handle, 3> ownStreams();

std::string ownProgram();

/// A job whose processes end when its last handle closes.
Handle makeJob(DWORD moreLimits = 0);

struct Spawn {
    std::string program;
    std::wstring commandLine;
    std::vector<std::string> environment;
    std::string folder; ///< Empty for ours.
    DWORD flags = 0;
    /// Input, output and errors, then any others. The child inherits these and nothing else.
    std::vector<HANDLE> handles;
    HANDLE job = nullptr; ///< The child is in it before it runs.
};

/// Returns the process.
Handle spawn(Spawn request, std::error_code &error);

/// Runs the program in our place: with our streams, to its end or ours, and then exits with its code.
/// Returns only if it cannot start.
std::error_code standInFor(const std::string &program, const std::wstring &commandLine);

} // namespace hostler::platform
