#pragma once

// A confined tool gets copies of its login and of a few settings. Nothing comes back but refreshed tokens.

#include "tools/catalog.h"
#include "worksite/room.h"

namespace hostler {

/// It follows no link that a run has left there.
Result<void> writeInHome(const Room &room, const QString &path, const QByteArray &content);

/// Those of the user's variables that are no secret of anything but the tool.
Environment variablesForTool(const Tool &tool, const Environment &environment);

Result<SharedLogin> lendLoginAndSettings(const InstalledTool &installed, const Room &room);

/// A refresh makes the other copy's token useless, so whichever side has a new one passes it on.
void syncLogin(const SharedLogin &login, const Room &room);
void takeLoginBack(const SharedLogin &login, const Room &room);

} // namespace hostler
