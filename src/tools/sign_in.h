#pragma once

#include "tools/catalog.h"

namespace hostler {

QString credentialsFolder(const InstalledTool &installed);
/// The files that change when the user signs in. They need not exist.
QStringList credentialFiles(const InstalledTool &installed);

/// Those of the variables that may hold the tool's credential.
QStringList credentialVariables(const Tool &tool, const Environment &environment);

/// Changes when the tool's credential files, variables or settings do. It gives none of them away.
QString credentialsDigest(const InstalledTool &installed);

} // namespace hostler
