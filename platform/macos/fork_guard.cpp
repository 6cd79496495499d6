#include "platform/posix/fork_guard.h"

namespace hostler::platform {

// Here Qt's child waits on a pipe, which closes when its parent dies, so it needs no guard.

ForkGuard::ForkGuard() = default;
ForkGuard::~ForkGuard() {}
void ForkGuard::release() {}

} // namespace hostler::platform
