#pragma once

// What the user does with a task's work. Every call blocks.

#include "core/changes.h"
#include "worksite/worksite.h"

namespace hostler {

enum class Detail { Summary, WithPatch };

Result<Changes> changesOf(const Worksite &worksite, Detail detail);
/// The same for the repositories that a board's agent has checked out in its folder. Each path starts with one's name.
Result<Changes> changesOfClones(const Checkout &checkout, Detail detail, const std::stop_token &stop);

/// Brings the work onto the branch that the user has checked out, and says how. On an error nothing has changed.
Result<Phrase> applyWork(const Worksite &worksite, const QString &title, const QString &callerFolder);

/// Of the task's commits, the last whose change `commit` has as one commit of its own. Empty if there is none.
QString lastAppliedWork(const Git &git, const Checkout &checkout, const QString &commit);

Result<Losses> lossesOf(const Worksite &worksite);
/// Fails with WouldLoseWork, saying what, unless every change and commit also exists outside the task's folder and
/// branch.
Result<void> checkNothingWouldBeLost(const Worksite &worksite);

/// Removes the folder and the branch whatever they hold, and says what it removed.
Result<Phrase> discardWork(const Worksite &worksite);

} // namespace hostler
