#pragma once

#include "core/profile.h"

namespace hostler {

/// Starts an engine on a copy of the profile's store and settings, and asks it for its status and tasks. It takes no
/// task, reaches no board and changes nothing of the profile, whose own engine goes on meanwhile.
Result<void> rehearseEngine(const Profile &profile);

} // namespace hostler
