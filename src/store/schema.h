#pragma once

#include "store/database.h"

namespace hostler {

/// Brings a new or older store to this version's format, and refuses a newer one untouched, unless that says that this
/// one can use it.
Result<void> migrate(Database &database);

bool isFromNewerVersion(const QString &path);

/// Copies a store that may be in use, in whatever format it is, with only the latest rows of each table and no live
/// run.
Result<void> copySample(const QString &from, const QString &to);

} // namespace hostler
