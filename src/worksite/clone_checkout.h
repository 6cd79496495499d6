#pragma once

#include "worksite/clones.h"

namespace hostler {

/// Makes an isolated checkout at the remote's current tip: it has a .git of its own, whose objects are hard links to
/// the cached clone's. So a sandbox can commit there, and the work needs nothing outside its folder.
/// The target appears whole or not at all, and one that exists is left as it is. Returns notices. Blocks.
Result<QStringList> checkOutClone(const Git &git, const CloneOrder &order);

/// Does the slow part of that ahead, in the staging folder. Blocks.
Result<void> prepareCheckout(const Git &git, const CloneOrder &order);
bool isPrepared(const CloneOrder &order);
Result<void> dropPreparedCheckout(const QString &stagingFolder);

/// Every checkout's prepare-commit-msg.
QByteArray coAuthorHook();

} // namespace hostler
