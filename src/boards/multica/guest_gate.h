#pragma once

#include "boards/multica/claim.h"
#include "boards/multica/site.h"
#include "net/loopback_server.h"

namespace hostler::multica {

/// A task's token carries the rights of the runtime's owner, so a guest never sees it. This passes a call of the guest
/// on with that token, if a task needs such a call.
void forwardForGuest(const Site &site, const Claim &claim, const LoopbackServer::Request &request, QObject *context,
                     const std::function<void(const LoopbackServer::Response &)> &done);

} // namespace hostler::multica
