#pragma once

#include "platform/windows/system.h"

namespace hostler::platform {

/// The start of the name of each of Hostler's pipes.
inline constexpr const char *kPipePrefix = R"(\\.\pipe\hostler-)";

/// One more server end of a pipe that only this user can open, and only on this machine. It is overlapped.
/// `mode` is a PIPE_ACCESS value, with FILE_FLAG_FIRST_PIPE_INSTANCE if the name must be new.
Handle makePipeInstance(const std::wstring &name, DWORD mode);

} // namespace hostler::platform
