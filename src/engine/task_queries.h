#pragma once

#include "engine/services.h"

namespace hostler {

/// Takes any start of an id that only one task has.
Result<Task> findTask(Services &services, const TaskId &typed);

Result<TaskDetails> taskDetails(Services &services, const TaskId &typed);

/// Without `before`, it is the first page, which also has the unfinished tasks that lie past its limit.
Result<TaskPage> taskPage(Services &services, qint64 limit, std::optional<qint64> before, const QString &search);

Result<TaskProgress> taskProgress(Services &services, const TaskId &id, qint64 afterEvent, qint64 limit);

} // namespace hostler
