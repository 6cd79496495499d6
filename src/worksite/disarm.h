#pragma once

#include "worksite/git.h"

namespace hostler {

/// Takes out of every repository under `folder` what could make git run a program: hooks, all but plain settings, and
/// pointers that lead elsewhere than into `folder` or `trustedFolders`. Each is kept, as NAME.disarmed.
/// No agent may be at work there. Returns what was changed. Blocks.
Result<QStringList> disarmRepositories(const Git &git, const QString &folder, const QStringList &trustedFolders = {});

} // namespace hostler
