#include "worksite/snapshot.h"

#include "core/files.h"
#include "worksite/nested_repositories.h"
#include "worksite/room.h"

#include <QDir>

namespace hostler {
namespace {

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
    const auto own = worksite.registeredGitFolder();
    HOSTLER_LET(head, own ? git.resolve(fill("worktrees/%1/HEAD", QFileInfo(*own).fileName())) : tip);
    snapshot.head = head.value_or(tip.value_or(worksite.checkout().baseCommit));
    if (own && QFile::exists(*own + "/modules"))
        snapshot.nestedWork << "a submodule (reply to the task to get its deleted folder back)";
    HOSTLER_LET(tree, git.text({"rev-parse", "--verify", snapshot.head + "^{tree}"}));
    snapshot.tree = tree;
    return snapshot;
}

Result<void> checkFinished(const Git &git, const QStringList &gitFolders, const QString &branch, Snapshot &snapshot)
{
    const QString current = git.text({"branch", "--show-current"}).valueOr(branch);
    HOSTLER_LET(conflicts, git.items({"ls-files", "-z", "--unmerged"}));
    if (!conflicts.isEmpty() || std::ranges::any_of(gitFolders, isInMerge))
        snapshot.unfinished = "The worktree is in the middle of a merge or rebase, or has conflicts.";
    else if (current != branch && !git.isAncestor("refs/heads/" + branch, snapshot.head).valueOr(true))
        snapshot.unfinished = fill("The worktree has left %1, and lacks commits that are on it.", branch);
    else if (current != branch)
        snapshot.elsewhere =
            fill("The work is on %1, not on %2.", current.isEmpty() ? "a detached HEAD" : current, branch);
    return {};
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
    // One uncompressed pack is many times quicker to write than a file for each object.
    if (objects == Objects::Temporary) {
        git = git.withVariable("GIT_OBJECT_DIRECTORY", snapshot.temporaryObjects())
                  .withConfig("core.bigFileThreshold", "1")
                  .withConfig("pack.compression", "0")
                  .withConfig("core.fsync", "none");
    }

    HOSTLER_LET(head, git.text({"rev-parse", "--verify", "HEAD"}));
    snapshot.head = head;
    HOSTLER_TRY(checkFinished(git, {own, Room::in(QFileInfo(checkout.directory).path()).repository()}, checkout.branch,
                              snapshot));
    HOSTLER_LET(repositories, stageAll(git));
    HOSTLER_LET(tree, git.text({"write-tree"}));
    HOSTLER_LET(uncommitted,
                git.items({"diff-tree", "-r", "-z", "--name-only", "--ignore-submodules=none", head, tree}));
    snapshot.tree = tree;
    snapshot.uncommitted = asPaths(uncommitted);
    for (const QString &path : asPaths(repositories)) {
        // A name that is not UTF-8 cannot be looked at.
        if (path.contains(QChar::ReplacementCharacter) || holdsUnsavedWork(checkout.directory + u'/' + path))
            snapshot.nestedWork << path;
    }
    return snapshot;
}

} // namespace hostler
