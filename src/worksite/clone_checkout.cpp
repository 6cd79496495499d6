#include "worksite/clone_checkout.h"

#include "core/files.h"
#include "worksite/submodules.h"

#include <QDir>

namespace hostler {
namespace {

Result<void> switchToBranch(const Git &git, const CloneOrder &order)
{
    // The branch is on the remote if the worksite was cleaned up after a push. From another start, no push would work.
    for (const QString &candidate : order.ref.isEmpty() ? QStringList{"origin/" + order.branch, "HEAD"}
                                                        : QStringList{"origin/" + order.ref, order.ref}) {
        HOSTLER_LET(commit, git.resolve(candidate + "^{commit}"));
        if (commit) {
            HOSTLER_TRY(git.run({"checkout", "--quiet", "--force", "--no-track", "-B", order.branch, *commit}));
            return {};
        }
    }
    if (!order.ref.isEmpty())
        return failure("The repository has no branch, tag or commit \"%1\".", order.ref);
    // The repository is empty.
    HOSTLER_TRY(git.run({"symbolic-ref", "HEAD", "refs/heads/" + order.branch}));
    return {};
}

Result<void> installHook(const QString &gitFolder, const QByteArray &script)
{
    const QString path = gitFolder + "/hooks/prepare-commit-msg";
    HOSTLER_TRY(makePrivateFolder(gitFolder + "/hooks"));
    HOSTLER_TRY(replaceFile(path, script));
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return {};
}

QString draftOf(const CloneOrder &order)
{
    return order.stagingFolder + "/checkout";
}

/// Exists while the draft is whole. It holds what the draft was made from.
QString stampOf(const CloneOrder &order)
{
    return order.stagingFolder + "/made-from";
}

/// The attributes decide how a file is written out, so one that is unchanged may have to be written again.
Result<bool> mayKeepFiles(const Git &checkout, const QString &earlierCommit)
{
    HOSTLER_LET(changed, checkout.items({"diff-tree", "-r", "-z", "--name-only", earlierCommit, "HEAD", "--",
                                         ":(glob)**/.gitattributes", ".lfsconfig"}));
    return changed.isEmpty();
}

/// Gives the draft's files, with their index, the .git of `cloned`.
Result<void> moveRepository(const QString &cloned, const QString &draft)
{
    for (const char *kept : {"/.git/index", "/.git/lfs"})
        QDir().rename(draft + kept, cloned + kept);
    for (const QString &shared : QDir(draft + "/.git").entryList({"sharedindex.*"}))
        QDir().rename(draft + "/.git/" + shared, cloned + "/.git/" + shared);
    HOSTLER_TRY(removeAll(draft + "/.git"));
    HOSTLER_TRY(renameFolder(cloned + "/.git", draft + "/.git"));
    return removeAll(cloned);
}

/// Git reads again each file that is as new as the index. Nobody has edited these.
void vouchForFiles(const QString &draft)
{
    if (QFile index(draft + "/.git/index"); index.open(QIODevice::ReadWrite | QIODevice::ExistingOnly))
        index.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
}

/// Brings the draft to the remote's tip. Of an earlier draft, only the files that differ are written again.
Result<void> updateDraft(const Git &git, const CloneOrder &order)
{
    const QString draft = draftOf(order);
    const QString cloned = order.stagingFolder + "/cloned";
    const auto earlier = readFile(stampOf(order));
    HOSTLER_TRY(removeAll(earlier ? stampOf(order) : order.stagingFolder));
    HOSTLER_TRY(makePrivateFolder(order.stagingFolder));
    QByteArray source;
    bool isCurrent = false;
    HOSTLER_TRY(withFreshClone(git, order, [&](const QString &clone) -> Result<void> {
        HOSTLER_LET(refs, git.in(clone)
                              .withVariable("GIT_DIR", clone)
                              .text({"for-each-ref", "--format=%(HEAD)%(objectname) %(refname)"}));
        source = digestOf(QStringList{order.url, order.ref, order.branch, refs}.join(u'\n'), 64).toLatin1();
        isCurrent = earlier && *earlier == source;
        if (isCurrent)
            return {};
        compactClone(git, clone);
        HOSTLER_TRY(git.in(order.stagingFolder)
                        .run({"clone", "--quiet", "--no-checkout", order.isConfined ? "--no-hardlinks" : "--hardlinks",
                              "--origin=origin", "--", clone, cloned}));
        return {};
    }));
    if (earlier)
        vouchForFiles(draft);
    if (!isCurrent) {
        const Git checkout = git.in(draft);
        const auto earlierCommit = earlier ? checkout.resolve("HEAD").valueOr({}) : std::nullopt;
        HOSTLER_TRY(git.in(cloned).run({"config", "--", "remote.origin.url", order.url}));
        HOSTLER_TRY(earlier ? moveRepository(cloned, draft) : renameFolder(cloned, draft));
        HOSTLER_TRY(switchToBranch(checkout, order));
        // With no stamp, it begins from nothing.
        if (earlierCommit && !mayKeepFiles(checkout, *earlierCommit).valueOr(false))
            return updateDraft(git, order);
    }
    return replaceFile(stampOf(order), source);
}

} // namespace

Result<void> prepareCheckout(const Git &git, const CloneOrder &order)
{
    const RepositoryLock lock(order.stagingFolder);
    return isEmptyFolder(order.target) ? updateDraft(git, order) : Result<void>();
}

bool isPrepared(const CloneOrder &order)
{
    return QFile::exists(stampOf(order));
}

Result<void> dropPreparedCheckout(const QString &stagingFolder)
{
    const RepositoryLock lock(stagingFolder);
    return removeAll(stagingFolder);
}

Result<QStringList> checkOutClone(const Git &git, const CloneOrder &order)
{
    const RepositoryLock lock(order.stagingFolder);
    if (!isEmptyFolder(order.target))
        return QStringList("It was checked out before, and is left as it is. Use git fetch there for newer commits.");
    HOSTLER_TRY(updateDraft(git, order));
    HOSTLER_TRY(removeAll(stampOf(order)));
    noteUseOfClone(order.clonesFolder + u'/' + cloneNameOf(order.url));
    const QString draft = draftOf(order);
    const Git remote =
        (order.isConfined ? withoutCredentials(git) : forRemotes(git)).withSilenceLimit(order.silenceLimit);
    HOSTLER_LET(notices, checkOutSubmodules(remote, draft, order.stagingFolder + "/.none"));
    HOSTLER_TRY(installHook(draft + "/.git", coAuthorHook()));
    QDir().rmdir(order.target);
    HOSTLER_TRY(renameFolder(draft, order.target));
    QDir().rmdir(order.stagingFolder);
    return notices;
}

QByteArray coAuthorHook()
{
    return "#!/bin/sh\n"
           "# Hostler names the agent as co-author, if the workspace wants that.\n"
           "test -s \"$HOSTLER_CO_AUTHOR_FILE\" || exit 0\n"
           "exec git interpret-trailers --in-place --if-exists addIfDifferent --trailer \"$(cat "
           "\"$HOSTLER_CO_AUTHOR_FILE\")\" \"$1\"\n";
}

} // namespace hostler
