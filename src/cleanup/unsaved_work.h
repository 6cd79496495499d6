#pragma once

#include "cleanup/contents.h"
#include "cleanup/remote_tips.h"
#include "core/task.h"

namespace hostler::cleanup {

/// A linked worktree's own folder inside a repository that outlives the worksite.
struct Registration {
    QString gitFolder;
    QString ownFolder;
    QString worktree;
};

/// Asks the user's git whether a worksite holds work that exists nowhere else. It runs no
/// program that an agent could have named. Every call blocks.
class Inspection {
public:
    /// `userGitFolders` are those whose configuration is the user's own.
    Inspection(const Git &git, RemoteTips &remotes, QString worksite, QStringList userGitFolders);

    /// The first that it finds, in words.
    Result<std::optional<Phrase>> unsavedWork(const Contents &contents);
    /// The same for a task's worktree whose branch could not stand in for it.
    Result<std::optional<Phrase>> strayWork(const Checkout &checkout) const;
    /// Where the agent went on with a branch of its own. It is the only call that changes anything.
    Result<void> bringBranchUpToDate(const Checkout &checkout) const;
    /// Other than caches.
    Result<bool> hasIgnoredOutput(const Contents &contents) const;
    /// Whether git would miss nothing in it.
    bool isDisposable(const Cache &cache) const;
    /// Those that `unsavedWork` came across.
    const std::vector<Registration> &registrations() const { return m_registrations; }

private:
    using Finding = Result<std::optional<Phrase>>;
    struct Repository;

    Result<Repository> open(const QString &worktree) const;
    Finding inspect(const Repository &repository);
    Finding inspectFiles(const Repository &repository) const;
    Finding inspectUnseenFiles(const Repository &repository) const;
    Finding inspectCommits(const Repository &repository);
    Finding inspectModules(const QString &folder, int depth) const;
    Finding inspectOtherWorktrees(const Repository &repository) const;
    Result<bool> hasOwnStash(const Repository &repository, const QString &branch) const;
    QString nameOf(const QString &path) const;

    Git m_git;
    RemoteTips &m_remotes;
    QString m_worksite;
    QStringList m_userGitFolders;
    std::vector<Registration> m_registrations;
};

} // namespace hostler::cleanup
