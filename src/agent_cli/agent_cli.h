#pragma once

#include "core/board_views.h"

namespace hostler::agent_cli {

/// The `multica` or `jiraya` command that agents get. It checks repositories out itself, and hands all else to the
/// stock CLI; where that is not installed, it does what resources/agent-commands.json lists. Returns the exit code.
int run(Brand brand, const QStringList &arguments);
/// Takes git's arguments for a remote helper: the remote's name and its address.
int runRemoteHelper(const QStringList &arguments);

} // namespace hostler::agent_cli
