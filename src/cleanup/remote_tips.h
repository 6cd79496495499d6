#pragma once

#include "worksite/git.h"

#include <QTemporaryDir>

#include <map>

namespace hostler::cleanup {

/// What the remotes of a board's checkouts hold now. A checkout's own record of that may be old, and its agent can
/// write it, so a remote is asked only at the address of Hostler's cached clone. Each is asked once. Every call blocks.
class RemoteTips {
public:
    RemoteTips(Git git, QStringList clones);

    /// Of the commits that `tips` name in `repository`, how many no ref of the remote reaches.
    /// Empty if there is no cached clone of `url`.
    Result<std::optional<qint64>> countMissing(const Git &repository, const QStringList &tips, const QString &url);

private:
    struct Remote {
        Git git;
        QString url;
        QByteArray excluded; ///< For `rev-list --stdin`.
        std::shared_ptr<QTemporaryDir> objects;
        bool isFetched = false;
    };

    Result<Remote> list(const QString &clone) const;

    Git m_git;
    QStringList m_clones;
    std::map<QString, Result<Remote>> m_remotes;
};

} // namespace hostler::cleanup
