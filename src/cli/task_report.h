#pragma once

#include "core/changes.h"
#include "core/profile.h"
#include "core/views.h"

namespace hostler::cli {

/// "succeeded", "failed (stalled)"
QString stateText(const Task &task);

void printTaskList(const std::vector<Task> &tasks);
void printTaskDetails(const TaskDetails &details);
/// The commits, the files with their counts, and what is not committed.
void printChanges(const Changes &changes);
/// What `run` ends with.
void printEnding(const Profile &profile, const Task &task, const Result<Changes> &changes);

} // namespace hostler::cli
