#pragma once

#include "core/settings.h"
#include "worksite/git.h"

namespace hostler {

struct CloneOrder {
    Profile profile;
    QString url;
    QString ref; ///< Empty for the remote's default branch.
    QString branch;
    QString clonesFolder;  ///< Holds one bare clone of each repository.
    QString stagingFolder; ///< On the target's disk, and out of a sandboxed agent's reach.
    QString target;
    Timeout silenceLimit;
    /// For an agent that may not have the user's rights: no file is shared, and submodules get no credential.
    bool isConfined = false;
    bool mayUseCredentials = true;
};

/// Makes an isolated checkout at the remote's current tip: it has a .git of its own, whose objects are hard links to
/// the cached clone's. So a sandbox can commit there, and the work needs nothing outside its folder.
/// The target appears whole or not at all, and one that exists is left as it is. Returns notices. Blocks.
Result<QStringList> checkOutClone(const Git &git, const CloneOrder &order);

/// Brings a bare copy of the remote at `mirror` up to date. Blocks.
Result<void> updateMirror(const Git &git, const CloneOrder &order, const QString &mirror);

enum class Push { FastForward, Forced };
/// Pushes the commit `order.ref` to the order's branch. `pack` has the objects that the mirror lacks. Blocks.
Result<void> pushThroughMirror(const Git &git, const CloneOrder &order, const QString &mirror, const QByteArray &pack,
                               Push push);

/// Every checkout's prepare-commit-msg.
QByteArray coAuthorHook();

QString clonesFolderIn(const QString &root);
/// The name of the folder that caches this repository.
QString cloneNameOf(const QString &url);
Result<QString> urlOfClone(const Git &git, const QString &clone);
void noteUseOfClone(const QString &clone);
QDateTime lastUseOfClone(const QString &clone);
/// Allows only the protocols that reach a server.
Git forRemotes(const Git &git);

/// "api" for "git@example.com:acme/api.git"
QString repositoryNameOf(const QString &url);
/// The same for two spellings of one URL.
QString normalisedUrl(QString url);

} // namespace hostler
