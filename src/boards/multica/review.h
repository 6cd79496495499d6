#pragma once

#include "boards/multica/site.h"

namespace hostler::multica {

/// Asks the server which of the workspace's tasks are on an issue or chat that is over, and which repositories it has.
/// What it does not answer counts as open. `done` is not called if `context` has gone.
void review(const Site &site, QObject *context, const std::vector<PastTask> &tasks,
            const std::function<void(BoardReview)> &done);

} // namespace hostler::multica
