#pragma once

#include "worksite/git.h"

namespace hostler::cleanup {

/// The commits that a repository has made itself, as against those that it has fetched. Every call blocks.
class OwnCommits {
public:
    static Result<OwnCommits> of(const Git &git, const QString &gitFolder, const QString &worksite);

    /// As far as the repository knows its remotes.
    Result<qint64> countUnpushed() const;
    /// The arguments of `rev-list` for all that only origin could still hold.
    QStringList beyondOtherRemotes() const;

private:
    explicit OwnCommits(Git git);
    Result<QByteArrayList> unpushedAmong(const QStringList &tips) const;

    Git m_git;
    QStringList m_unsafeRemotes; ///< As options: those that would go with the worksite.
    QStringList m_fetched;
    bool m_hasReflog = false;
};

} // namespace hostler::cleanup
