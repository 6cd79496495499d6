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

/// Calls `use` with the folder of the cached clone, while that is up to date and locked. Blocks.
Result<void> withFreshClone(const Git &git, const CloneOrder &order,
                            const std::function<Result<void>(const QString &)> &use);

/// Each fetch adds objects, and a checkout links every file of them. Blocks.
void compactClone(const Git &git, const QString &clone);

/// Brings a bare copy of the remote at `mirror` up to date. Blocks.
Result<void> updateMirror(const Git &git, const CloneOrder &order, const QString &mirror);

enum class Push { FastForward, Forced };
/// Pushes the commit `order.ref` to the order's branch. `pack` has the objects that the mirror lacks. Blocks.
Result<void> pushThroughMirror(const Git &git, const CloneOrder &order, const QString &mirror, const QByteArray &pack,
                               Push push);

QString clonesFolderIn(const QString &root);
/// The name of the folder that caches this repository.
QString cloneNameOf(const QString &url);
Result<QString> urlOfClone(const Git &git, const QString &clone);
void noteUseOfClone(const QString &clone);
QDateTime lastUseOfClone(const QString &clone);
/// Allows only the protocols that reach a server.
Git forRemotes(const Git &git);
Git withoutCredentials(const Git &git);

/// "api" for "git@example.com:acme/api.git"
QString repositoryNameOf(const QString &url);
/// The same for two spellings of one URL.
QString normalisedUrl(QString url);

} // namespace hostler
