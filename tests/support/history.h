#pragma once

#include "tests/support/sandbox.h"

namespace hostler::test {

/// Runs one real task, and stores copies of it up to `count`, titled "Task 2" and so on.
void fillHistory(const Sandbox &box, int count);

/// Appends events to a finished task's transcript: a message "Step N", a tool call and its result, in turn.
void fillTranscript(const Sandbox &box, const TaskId &task, int count);

} // namespace hostler::test
