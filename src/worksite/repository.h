#pragma once

#include "core/task.h"
#include "worksite/git.h"

namespace hostler {

/// The user's repository, at the commit where a task starts.
struct StartingPoint {
    QString repository;
    QString gitFolder;
    QString commit;
    QString branchPrefix;
};

/// `folder` may be anywhere inside the repository. An empty `base` means HEAD. It only reads.
Result<StartingPoint> findStartingPoint(const Git &git, const QString &folder, const QString &base);

/// Names the task's branch and folder after its title.
Checkout planCheckout(const StartingPoint &start, const QString &boardFolder, const TaskId &id, const QString &title);

} // namespace hostler
