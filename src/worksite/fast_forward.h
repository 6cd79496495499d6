#pragma once

#include "worksite/git.h"

namespace hostler {

/// Moves the checkout at `folder`, and its branch, from one commit to a later one, or leaves both as they were.
/// Git alone refuses to overwrite anything, but stops halfway when a filter or a download fails.
Result<void> fastForward(const Git &git, const QString &folder, const QString &from, const QString &to);

} // namespace hostler
