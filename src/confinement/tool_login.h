#pragma once

// A confined tool gets copies of its login and of a few settings. Nothing comes back, because nobody could tell
// whose account a token from inside belongs to.

#include "tools/catalog.h"
#include "worksite/room.h"

#include <stop_token>

namespace hostler {

/// It follows no link that a run has left there.
Result<void> writeInHome(const Room &room, const QString &path, const QByteArray &content);

/// Those of the user's variables that are no secret of anything but the tool.
Environment variablesForTool(const Tool &tool, const Environment &environment);

Result<void> lendSettings(const InstalledTool &installed, const Room &room);

/// Has the tool renew its login outside if that is due, and passes on what has changed. Blocks.
Result<void> lendLogin(const InstalledTool &installed, const Room &room, const std::stop_token &stop);
void takeLoginBack(const Room &room);

} // namespace hostler
