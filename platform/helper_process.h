#pragma once

// The parts of running a helper, such as git, that QProcess does differently on each system.

#include <QProcess>

#include <optional>

namespace hostler::platform {

/// Starts it where it can neither prompt on our terminal, nor be hit by its Ctrl-C, nor open a console window.
void startHelper(QProcess &process, std::optional<int> fileMask);

/// Ends it, politely where the system can, and waits for that.
void endHelper(QProcess &process);

} // namespace hostler::platform
