#pragma once

#include "store/database.h"

namespace hostler {

/// Brings a new or older store to this version's format, and refuses a newer one untouched.
Result<void> migrate(Database &database);

} // namespace hostler
