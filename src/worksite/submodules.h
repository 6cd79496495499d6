#pragma once

#include "worksite/git.h"

namespace hostler {

/// In each submodule, this names the commit that it was checked out at. That commit is no work of the task.
inline constexpr const char *kSubmoduleBaseRef = "refs/hostler/base";

/// Checks out the submodules of a new worktree, at every depth, without writing to the user's configuration.
/// Those that `userCheckout` has are cloned from there: it needs no network, and finds commits not yet pushed.
/// Returns a notice for each that the user does not have either and that could not be fetched.
Result<QStringList> checkOutSubmodules(const Git &git, const QString &worktree, const QString &userCheckout);

} // namespace hostler
