#pragma once

#include "core/profile.h"

namespace hostler {

class Engine;
namespace griglia {
class Applications;
}

enum class Hosting {
    Background, ///< A process of its own. To restart, it exits and the client starts the installed program.
    Foreground, ///< `daemon start --foreground`. It restarts in place, for whoever supervises the process.
    Service,    ///< Under a service manager. To restart, it becomes the installed program.
    Worker,     ///< `griglia worker`: like Foreground, with its log on standard output.
    Thread,     ///< Inside the tray, which handles the process's signals. It restarts in place.
};

struct HostOptions {
    Hosting hosting = Hosting::Background;
    std::optional<Environment> wantWith; ///< Marks the engine as wanted, with these variables, once it has the lock.
    /// This process's own. With them, it becomes any working program that replaces its own.
    QStringList arguments;
    std::function<void()> onReady;
    std::function<void(Engine &, griglia::Applications &)> onBoards; ///< Before any of them starts.
};

/// Runs the profile's engine and its Control API on this thread, until it is stopped or the thread is told to quit.
Result<void> hostEngine(const Profile &profile, const HostOptions &options);

/// The same for a process that a service manager has started. An engine that is already there makes way.
Result<void> hostService(const Profile &profile, const QStringList &arguments);

} // namespace hostler
