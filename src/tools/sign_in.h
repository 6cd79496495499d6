#pragma once

#include "tools/catalog.h"

namespace hostler {

/// The files that change when the user signs in. They need not exist.
QStringList credentialFiles(const InstalledTool &installed);

/// Changes when the tool's credential files, variables or settings do. It gives none of them away.
QString credentialsDigest(const InstalledTool &installed);

} // namespace hostler
