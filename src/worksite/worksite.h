#pragma once

#include "core/profile.h"
#include "core/task.h"
#include "worksite/git.h"

namespace hostler {

/// A task's folder: a linked worktree of the user's repository, and beside it a marker of who made it.
/// None of Hostler's files are inside the worktree. Every call blocks.
class Worksite {
public:
    Worksite(const Profile &profile, const Task &task, Git git);

    const Checkout &checkout() const { return m_checkout; }

    /// Whether the worktree is there and was checked out to the end, so that it may hold work.
    bool isReady() const;
    /// Makes the worktree if it is missing, on the task's branch if that exists. It leaves a ready one as it is.
    /// Returns what the user should be told.
    Result<QStringList> prepare() const;
    /// Removes the worktree whatever it holds, and leaves the branch.
    Result<void> remove() const;

    /// Git in the user's checkout.
    Git inRepository() const { return m_git.in(m_checkout.repository); }
    /// Git in the worktree, reading only the user's own configuration whatever the agent wrote there.
    Result<Git> inWorktree() const;
    /// The worktree's own part of the repository: its HEAD, index and submodules.
    Result<QString> ownGitFolder() const;
    /// What a sandbox must open for commits and pushes. Hooks and configuration are not among them.
    Result<QStringList> foldersForCommits() const;

private:
    QString folder() const;
    QString markerFile() const;
    QString unfinishedFile() const;
    Result<void> claimFolder() const;
    Result<void> addWorktree() const;
    Result<void> removeWorktree() const;
    void unregisterWorktree() const;

    Checkout m_checkout;
    QByteArray m_marker;
    Git m_git;
};

} // namespace hostler
