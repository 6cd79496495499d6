#pragma once

#include "core/settings.h"

namespace hostler {

/// The setting variables that a task queued from `caller` would get. The engine's own count only while it is wanted.
Environment variablesInForce(const Profile &profile, const Environment &caller);

/// Checks the value and writes it to config.toml; without one, removes the key. Blocks while another writer is at it.
Result<void> changeSetting(const Profile &profile, const QString &key, const std::optional<QString> &value);

} // namespace hostler
