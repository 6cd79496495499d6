#pragma once

// The commands that look after the machine.

#include "cli/commands.h"

namespace hostler {
struct AutostartStatus;
}

namespace hostler::cli {

Outcome enableAutostart(Context &context);
Outcome disableAutostart(Context &context);
Outcome showAutostart(Context &context);
QString summaryOf(const AutostartStatus &status);
/// For an engine that starts before anyone can have unlocked the keychain.
std::optional<QString> keychainWarning(Context &context, const AutostartStatus &status);

Outcome showDiskUsage(Context &context, bool all);
Outcome cleanUp(Context &context, bool dryRun);

Outcome watchDaemon(Context &context);
Outcome runDoctor(Context &context);
Outcome update(Context &context, bool onlyCheck);

} // namespace hostler::cli
