#pragma once

#include "engine/services.h"

namespace hostler {

/// Stores the end of a run, with its last events and what follows for the task and the tool, all or nothing.
/// Returns the task as it now stands.
Result<Task> settle(Services &services, RunRecord run, const RunOutcome &outcome, std::vector<Event> lastEvents);

} // namespace hostler
