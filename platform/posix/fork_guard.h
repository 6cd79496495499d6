#pragma once

namespace hostler::platform {

/// While one exists, a child that this thread forks dies with this process, until it calls `release`.
/// Qt's child waits for a word from its parent before it goes on. If the parent is killed just then, the child would
/// wait for ever, with a copy of the engine's lock and socket.
class ForkGuard {
public:
    ForkGuard();
    ~ForkGuard();
    ForkGuard(const ForkGuard &) = delete;
    ForkGuard &operator=(const ForkGuard &) = delete;

    /// For the child, before exec.
    static void release();
};

} // namespace hostler::platform
