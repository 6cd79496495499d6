#pragma once

#include "platform/handle.h"

#include <optional>
#include <string>
#include <system_error>
#include <vector>

namespace hostler::platform {

std::int64_t thisProcessId();

/// NAME=value, byte for byte.
std::vector<std::string> environmentEntries();

/// Whether a desktop session could show a window or an icon.
bool hasDisplay();

/// The words to put before an address to show it in the user's browser.
std::vector<std::string> urlOpener();

/// The permissions that new files do not get. Call it before any thread exists.
int currentFileMask();

/// Goes on as another program, with this process's streams. Returns only if that fails.
std::error_code becomeProgram(const std::vector<std::string> &arguments);

/// The name of a live process's program, or nothing.
std::string programNameOf(std::int64_t pid);

/// Lets a long-lived process hold as many connections and files as the system allows.
void raiseOpenFileLimit();

/// Gives back freed memory, and the pages of code that may not be needed again for a long time.
void shedUnusedMemory();

/// Carries the program on in a process that nothing done to its starter can reach. The starter sees the program exit
/// with 0 at `announceReady`, or with 1 if it ends sooner; until then the standard streams are the starter's.
/// Construct it first, and before any thread exists: on Windows the program starts again from the top.
class Detachment {
public:
    Detachment();

    void announceReady();

private:
    Handle m_starter;
};

} // namespace hostler::platform
