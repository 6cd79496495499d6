#pragma once

// The file by which a profile knows a folder that it made.

#include "core/profile.h"

namespace hostler {

inline constexpr const char *kMarkerName = ".hostler-worksite";
/// Beside the marker for as long as a worktree is being checked out.
inline constexpr const char *kUnfinishedName = ".hostler-unfinished";

/// Makes the folder if it is missing, and marks it as this profile's unless it has a marker.
Result<void> claimFolder(const Profile &profile, const QString &folder);
bool hasMarker(const QString &folder);
/// False for a link, for another profile's folder, and for a copy under another name.
bool isFolderOf(const Profile &profile, const QString &folder);

} // namespace hostler
