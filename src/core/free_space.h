#pragma once

#include "core/settings.h"

namespace hostler {

/// For this user, on the disk that holds `path` or would hold it.
std::optional<qint64> freeSpaceAt(const QString &path);

/// The folder of runs or of records whose disk has less than the floor, if there is one.
std::optional<QString> folderShortOfSpace(const Profile &profile, const Settings &settings);

} // namespace hostler
