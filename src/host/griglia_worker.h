#pragma once

// `hostler griglia worker`: an engine that stands where a stock worker stood.

#include "core/griglia_config.h"
#include "core/profile.h"

namespace hostler {

/// Serves this one board until it is told to end, with its log on standard output.
Result<void> serveAsWorker(const QStringList &arguments, const Profile &profile, const GrigliaConfig &config);

/// Polls once, starts at most one session, and calls `onStarted`. It ends when that session has.
Result<void> serveOneSession(const Profile &profile, const GrigliaConfig &config,
                             const std::function<void()> &onStarted);

/// Says at each poll what a worker would start, and takes nothing.
Result<void> rehearseWorker(const Profile &profile, const GrigliaConfig &config, bool once,
                            const std::function<void(const QString &)> &say);

} // namespace hostler
