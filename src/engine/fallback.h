#pragma once

// A task whose tool has run out goes on with one of that tool's `fallback`.

#include "core/order.h"
#include "engine/services.h"

namespace hostler {

/// Makes each tool that is out, and has a fallback that is not, available through that one.
void addFallbacks(Capacity &capacity, const Settings &settings);

/// Gives the task the tool for its next run. Returns what to tell in the transcript, if that is another one.
std::optional<QString> chooseTool(Task &task, const Capacity &capacity, const Settings &settings);

/// Leaves out of a run on a fallback what was meant for the task's own tool, and tells a tool that takes over what was
/// done so far.
Result<void> adaptToHandover(Store &store, Task &task, Order &order);

} // namespace hostler
