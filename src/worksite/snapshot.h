#pragma once

#include "worksite/worksite.h"

#include <QTemporaryDir>

namespace hostler {

/// A task's work as it is now, uncommitted files included. Taking it changes neither the worktree nor its index,
/// so it is safe while the agent works.
struct Snapshot {
    enum class Objects {
        Temporary,    ///< New objects go to `scratch`, and the repository is only read.
        InRepository, ///< For a snapshot that may be committed.
    };

    QString head; ///< The last commit.
    QString tree; ///< All files that are not ignored.
    QStringList uncommitted;
    QStringList nestedWork; ///< Submodules and other repositories inside, with work that `tree` does not hold.
    QString unfinished;     ///< Why these files may not be what the agent meant to leave.
    QString elsewhere;      ///< Where HEAD is, if not on the task's branch.
    std::shared_ptr<QTemporaryDir> scratch;

    QString temporaryObjects() const { return scratch->filePath("objects"); }

    static Result<Snapshot> take(const Worksite &worksite, Objects objects);
};

} // namespace hostler
