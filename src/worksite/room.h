#pragma once

#include "core/task.h"

#include <QFileInfo>

namespace hostler {

inline constexpr const char *kRoomName = ".confined";

/// What the confined runs of a worksite have for themselves. The folder itself is out of their reach.
struct Room {
    QString folder;

    static Room in(const QString &worksite) { return {worksite + u'/' + kRoomName}; }
    static Room of(const Task &task)
    {
        return in(task.worksite.isEmpty() ? QFileInfo(task.checkout.directory).path() : task.worksite);
    }

    QString home() const { return folder + "/home"; }
    QString temporary() const { return folder + "/tmp"; }
    /// Stands in for the user's repository, while a run in a worktree is live.
    QString repository() const { return folder + "/git"; }
    QString pointerToRepository() const { return folder + "/git-pointer"; }
    /// The runs can read this one, and not write it.
    QString remotes() const { return folder + "/remotes"; }
    QString gitConfig() const { return remotes() + "/gitconfig"; }
    /// The digest of the login that is lent to a live run, and its place in the home.
    QString loan() const { return folder + "/loan"; }
};

} // namespace hostler
