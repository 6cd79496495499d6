#pragma once

#include "cli/commands.h"

namespace hostler::cli {

/// Has the user sign in to the server's web app, which sends a token back to a loopback port of ours.
Result<QString> logInWithBrowser(const Context &context, const Settings &settings, const QString &server, Brand brand);

} // namespace hostler::cli
