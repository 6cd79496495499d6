#pragma once

#include "platform/windows/spawn.h"
#include "tests/ports/system.h"

namespace hostler::test {

int runToEnd(const platform::Command &command, DWORD flags, HANDLE job = nullptr);
/// Whether the object's access list admits none but this user and the system.
bool admitsOnlyThisUser(const platform::Handle &object);

} // namespace hostler::test
