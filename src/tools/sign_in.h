#pragma once

#include "tools/catalog.h"

#include <stop_token>

namespace hostler {

/// The files that change when the user signs in. They need not exist.
QStringList credentialFiles(const InstalledTool &installed);

/// Changes when the tool's credential files, variables or settings do. It gives none of them away.
QString credentialsDigest(const InstalledTool &installed);

/// Asks the tool. A credential that it has may still be rejected. Blocks.
bool hasCredential(const InstalledTool &installed, const std::stop_token &stop);

} // namespace hostler
