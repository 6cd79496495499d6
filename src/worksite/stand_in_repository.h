#pragma once

// A confined run in a worktree must not write the user's repository. It gets one of its own, which reads the user's
// objects and has a copy of the refs. Both calls block.

#include "worksite/room.h"
#include "worksite/worksite.h"

namespace hostler {

Result<void> makeStandInRepository(const Worksite &worksite, const Room &room);

/// Brings the task's branch into the user's repository, and any other ref that the run made or moved to
/// refs/hostler/, and then removes the stand-in. It does nothing if there is none. Returns what the user should be
/// told.
Result<QStringList> takeInStandInRepository(const Worksite &worksite, const Room &room, const RunId &run);

} // namespace hostler
