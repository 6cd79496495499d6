#pragma once

// What the tests and the stand-in tool need of the system beyond platform/. Each kind of system has its own code.

#include "platform/channel.h"
#include "platform/programs.h"

namespace hostler::test {

/// A symbolic link, or on Windows a junction. Returns false where the file system has none.
bool linkFolder(const std::string &target, const std::string &link);
bool makeReadOnly(const std::string &path);
/// Whether no other user may open the file or folder.
bool isPrivate(const std::string &path);

/// Returns its exit code, or -1. It gets this process's streams.
int runToEnd(const platform::Command &command);
/// Ends a process at once, as a crash would.
void crash(int pid);
/// Connects as QLocalSocket does.
platform::Channel connectTo(const std::string &name);

} // namespace hostler::test
