#pragma once

// `hostler-update`, as the other programs see it.

#include "core/profile.h"
#include "core/update_status.h"

namespace hostler {

/// The words after the program's name.
QStringList updaterArguments(const Profile &profile, UpdateDepth depth);

/// Returns once it is at work in the background, or if one already is. It blocks for a moment.
Result<void> startUpdater(const Profile &profile, UpdateDepth depth);

/// Through the `current` link of a per-user install, so that the path outlasts an update.
QString stableProgram(const QString &name);

/// The folder that holds `versions` and `current`, if this program is part of such an install.
std::optional<QString> perUserInstall();
QString installLockIn(const QString &install);
/// The file that names the version to go back to, for as long as the current one has not proved itself.
QString wayBackIn(const QString &install);
/// Whether another profile is just now finding out if the current version works.
bool isOnProbationElsewhere(const Profile &profile);

} // namespace hostler
