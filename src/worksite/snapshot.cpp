#include "worksite/snapshot.h"

#include "core/files.h"
#include "worksite/nested_repositories.h"

#include <QDir>

namespace hostler {
namespace {

Result<void> copyIndex(const QString &from, const QString &to)
{
    // Git rereads the files that are as new as the index. A fresh time on the copy would hide their changes.
    const QDateTime written = QFileInfo(from).lastModified();
    QFile copy(to);
    if (!QFile::copy(from, to) || !copy.open(QIODevice::Append)
        || !copy.setFileTime(written, QFile::FileModificationTime))
        return failure("Cannot copy %1 to %2. Check that the disk has room.", from, to);
    return {};
}

Result<void> updateIndex(const Git &git, const QStringList &options, const QByteArrayList &paths)
{
    if (!paths.isEmpty())
        HOSTLER_TRY(
            git.run(QStringList("update-index") + options + QStringList{"-z", "--stdin"}, paths.join('\0') + '\0'));
    return {};
}

/// Does what `git add -A` does, except that git never enters another repository and so never reads its configuration.
/// Returns the folders of those repositories.
Result<QByteArrayList> stageAll(const Git &git)
{
    HOSTLER_LET(changes, git.items({"diff-files", "-z", "--name-status", "--no-renames", "--ignore-submodules=dirty"}));
    HOSTLER_LET(untracked, git.items({"ls-files", "-z", "--others", "--exclude-standard"}));
    QByteArrayList deleted;
    QByteArrayList present;
    QByteArrayList repositories;
    for (qsizetype index = 0; index + 1 < changes.size(); index += 2)
        (changes[index] == "D" ? deleted : present) << changes[index + 1];
    for (const QByteArray &path : untracked) {
        if (path.endsWith('/'))
            repositories << path.chopped(1);
        else
            present << path;
    }
    HOSTLER_TRY(updateIndex(git, {"--force-remove"}, deleted));
    HOSTLER_TRY(updateIndex(git, {"--add", "--remove", "--replace"}, present));
    HOSTLER_LET(staged, git.items({"ls-files", "-z", "--stage"}));
    for (const QByteArray &entry : staged) {
        if (entry.startsWith("160000 "))
            repositories << entry.sliced(entry.indexOf('\t') + 1);
    }
    return repositories;
}

Result<Snapshot> ofBranchAlone(const Worksite &worksite, Snapshot snapshot)
{
    const Git git = worksite.inRepository();
    HOSTLER_LET(tip, git.resolve("refs/heads/" + worksite.checkout().branch));
    snapshot.head = tip.value_or(worksite.checkout().baseCommit);
    HOSTLER_LET(tree, git.text({"rev-parse", "--verify", snapshot.head + "^{tree}"}));
    snapshot.tree = tree;
    return snapshot;
}

} // namespace

Result<Snapshot> Snapshot::take(const Worksite &worksite, Objects objects)
{
    const Checkout &checkout = worksite.checkout();
    Snapshot snapshot{.scratch = std::make_shared<QTemporaryDir>(QDir::tempPath() + "/hostler-XXXXXX")};
    if (!snapshot.scratch->isValid())
        return failure("Cannot create a folder in %1: %2.", QDir::tempPath(), snapshot.scratch->errorString());
    HOSTLER_TRY(makePrivateFolder(snapshot.temporaryObjects() + "/info"));
    HOSTLER_TRY(
        replaceFile(snapshot.temporaryObjects() + "/info/alternates", checkout.gitFolder.toUtf8() + "/objects\n"));
    if (!worksite.isReady())
        return ofBranchAlone(worksite, snapshot);

    HOSTLER_LET(own, worksite.ownGitFolder());
    HOSTLER_LET(inWorktree, worksite.inWorktree());
    const QString index = snapshot.scratch->filePath("index");
    HOSTLER_TRY(copyIndex(own + "/index", index));
    Git git = inWorktree.withVariable("GIT_INDEX_FILE", index).withConfig("core.splitIndex", "false");
    if (objects == Objects::Temporary)
        git = git.withVariable("GIT_OBJECT_DIRECTORY", snapshot.temporaryObjects())
                  .withConfig("core.looseCompression", "1");

    HOSTLER_LET(head, git.text({"rev-parse", "--verify", "HEAD"}));
    HOSTLER_LET(repositories, stageAll(git));
    HOSTLER_LET(tree, git.text({"write-tree"}));
    HOSTLER_LET(uncommitted,
                git.items({"diff-tree", "-r", "-z", "--name-only", "--ignore-submodules=none", head, tree}));
    snapshot.head = head;
    snapshot.tree = tree;
    snapshot.uncommitted = asPaths(uncommitted);
    for (const QString &path : asPaths(repositories)) {
        if (holdsUnsavedWork(checkout.directory + u'/' + path))
            snapshot.nestedWork << path;
    }
    return snapshot;
}

} // namespace hostler
