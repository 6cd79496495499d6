#pragma once

#include "core/griglia_config.h"
#include "core/profile.h"

namespace hostler {

/// The first argument of a `hostler` that is to become a background engine. The profile's name follows.
inline constexpr const char *kServeArgument = "--serve";

/// The same for `griglia worker --once`, which reads its board from standard input.
inline constexpr const char *kServeOnceArgument = "--serve-once";

bool engineHoldsLock(const Profile &profile);

/// Marks the engine as wanted, if it is not, with the engine-wide setting variables of this process.
/// Those for single runs travel with each task, and must not stick to the tasks that follow.
Result<void> wantEngineImplicitly(const Profile &profile);

/// Through the service manager where autostart has a service. Returns when the new engine is there,
/// or with the reason why it could not start.
Result<void> startHeadlessEngine(const Profile &profile);

/// Returns what the worker has logged, once it has polled and started a session if there was one to start.
Result<QString> startWorkerForOneSession(const Profile &profile, const GrigliaConfig &config);

} // namespace hostler
