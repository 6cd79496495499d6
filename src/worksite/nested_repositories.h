#pragma once

#include <QString>

namespace hostler {

/// Whether the repository at `folder`, or a submodule of it, has anything uncommitted, stashed or not pushed.
/// When in doubt, it has. It is read with libgit2, which runs no program that the repository's configuration names.
bool holdsUnsavedWork(const QString &folder);

} // namespace hostler
