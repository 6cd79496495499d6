#pragma once

// The board's Update button. The version that it names is the stock daemon's, so Hostler looks at its own feed.

#include "boards/multica/site.h"

namespace hostler::multica {

/// `resultPath` is where the server wants to hear how it went.
void updateForBoard(const Site &site, const QString &resultPath, QObject *context);
/// Tells the server once the updater has ended. An engine that the update has started does so too.
void reportUpdate(const Site &site, QObject *context);

} // namespace hostler::multica
