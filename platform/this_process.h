#pragma once

#include "platform/handle.h"

#include <string>
#include <vector>

namespace hostler::platform {

/// NAME=value, byte for byte.
std::vector<std::string> environmentEntries();

/// Whether a desktop session could show a window or an icon.
bool hasDisplay();

/// The path that swallows what is written to it.
const char *nullDevice();

/// For a child between fork and exec: it can then neither prompt on our terminal nor be hit by its Ctrl-C.
void leaveTerminal();

/// Lets a long-lived process hold as many connections and files as the system allows.
void raiseOpenFileLimit();

/// Carries the program on in a process that nothing done to its starter can reach. The starter sees the program exit
/// with 0 at `announceReady`, or with 1 if it ends sooner; until then the standard streams are the starter's.
/// Construct it before any thread exists.
class Detachment {
public:
    Detachment();

    void announceReady();

private:
    Handle m_starter;
};

} // namespace hostler::platform
