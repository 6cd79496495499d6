#pragma once

#include "core/order.h"
#include "core/profile.h"
#include "core/task.h"
#include "worksite/git.h"

namespace hostler {

/// A task's folder: a linked worktree of the user's repository, and beside it a marker of who made it.
/// None of Hostler's files are inside the worktree. Every call blocks.
class Worksite {
public:
    Worksite(Profile profile, const Task &task, Git git);

    static bool isWorktreeOfATask(const QString &directory);

    const Checkout &checkout() const { return m_checkout; }

    /// Whether the worktree is there and was checked out to the end, so that it may hold work.
    bool isReady() const;
    /// Makes the worktree if it is missing, on the task's branch if that exists. It leaves a ready one as it is.
    /// Returns what the user should be told.
    Result<QStringList> prepare(UserEdits edits) const;
    /// Removes the worktree whatever it holds, and leaves the branch.
    Result<void> remove() const;

    /// Git in the user's checkout.
    Git inRepository() const;
    /// Git in the worktree, reading only the user's own configuration whatever the agent wrote there.
    Result<Git> inWorktree() const;
    /// The worktree's own part of the repository: its HEAD, index and submodules.
    Result<QString> ownGitFolder() const;
    /// The same for a worktree whose folder is gone. It may still hold a detached HEAD and the submodules' commits.
    std::optional<QString> registeredGitFolder() const;
    /// What a sandbox must open for commits and pushes. Hooks and configuration are not among them.
    Result<QStringList> foldersForCommits() const;

private:
    QString folder() const;
    QString markerFile() const;
    QString unfinishedFile() const;
    Result<void> addWorktree() const;
    void unregisterWorktree() const;

    Checkout m_checkout;
    Profile m_profile;
    Git m_git;
};

} // namespace hostler
