#pragma once

#include "core/board_review.h"
#include "core/profile.h"

#include <QStringList>

#include <stop_token>

namespace hostler::cleanup {

/// A worksite that this profile made, and what the store knows of it.
struct Site {
    QString folder;
    std::optional<PastTask> last; ///< Empty for an orphan.
    QDateTime lastRun;            ///< For an orphan, when it was made.
    bool isActive = false;
    QStringList userGitFolders;
};

struct Survey {
    QStringList roots;
    std::vector<Site> sites;
    QStringList clones;                     ///< Other profiles' too.
    QStringList leftovers;                  ///< Of removals that were interrupted.
    std::vector<TaskId> tasksWithoutFolder; ///< Those that ended before `oldHistory`.
    qint64 lastPosition = 0;                ///< Of the queue, when the store was read.

    /// Looks in `root` and in every root that the profile has ever used. Blocks, with its own connection to the store.
    static Result<Survey> take(const Profile &profile, const QString &root, const std::optional<QDateTime> &oldHistory,
                               const std::stop_token &stop);
};

/// The task's worksite, below a root whose links are resolved. Empty if it has none.
QString worksiteFolderOf(const Task &task);

/// How the name of a folder starts that this profile is about to remove.
QString trashPrefixOf(const Profile &profile);

} // namespace hostler::cleanup
