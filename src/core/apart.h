#pragma once

#include "core/environment.h"
#include "core/result.h"

namespace hostler {

/// Starts a program that detaches, so that it does not end with the service that this process is part of. Outside a
/// service it does nothing. `name` is unique on the machine.
Result<void> startApart(const QStringList &command, const QString &name, Environment environment);

} // namespace hostler
