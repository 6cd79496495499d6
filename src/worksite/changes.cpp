#include "worksite/patches.h"
#include "worksite/snapshot.h"
#include "worksite/work.h"

namespace hostler {
namespace {

using libgit2::check;
using libgit2::make;

Result<std::vector<CommitSummary>> commitsBetween(const Git &git, const QString &base, const QString &head)
{
    HOSTLER_LET(lines, git.text({"rev-list", "--reverse", "--max-count=10000", "--no-commit-header", "--format=%H %s",
                                 head, "--not", base, "--"}));
    std::vector<CommitSummary> commits;
    for (const QString &line : lines.split(u'\n', Qt::SkipEmptyParts))
        commits.push_back({.id = line.section(u' ', 0, 0), .subject = line.section(u' ', 1)});
    return commits;
}

Result<libgit2::Owned<git_tree>> treeNamed(git_repository *repository, const QString &name)
{
    git_oid id;
    HOSTLER_TRY(check(git_oid_fromstr(&id, name.toLatin1().constData())));
    return make(git_tree_free, git_tree_lookup, repository, &id);
}

/// Opens the objects alone: libgit2 then needs to understand neither the refs, the index nor the filters.
Result<void> addFiles(const Snapshot &snapshot, const QString &baseTree, Detail detail, Changes &changes)
{
    HOSTLER_LET(objects, make(git_odb_free, git_odb_open, snapshot.temporaryObjects().toUtf8().constData()));
    HOSTLER_LET(repository, make(git_repository_free, git_repository_wrap_odb, objects.get()));
    HOSTLER_LET(before, treeNamed(repository.get(), baseTree));
    HOSTLER_LET(after, treeNamed(repository.get(), snapshot.tree));

    const git_diff_options options = diffOptions();
    HOSTLER_LET(diff,
                make(git_diff_free, git_diff_tree_to_tree, repository.get(), before.get(), after.get(), &options));
    return addFilesOf(diff.get(), {}, detail, changes);
}

} // namespace

Result<Changes> changesOf(const Worksite &worksite, Detail detail)
{
    constexpr qsizetype sha1Length = 40;
    const Checkout &checkout = worksite.checkout();
    if (checkout.baseCommit.size() != sha1Length)
        return failure("The changes of a SHA-256 repository cannot be shown here. In %1, run: git diff %2",
                       checkout.directory, checkout.baseCommit);
    const Git git = worksite.inRepository();
    HOSTLER_LET(snapshot, Snapshot::take(worksite, Snapshot::Objects::Temporary));
    // What the agent has merged in from the user's branch is not the task's work.
    const QString shared = git.text({"merge-base", snapshot.head, "HEAD"}).valueOr(snapshot.head);
    const bool hasNewer = shared != snapshot.head && shared != checkout.baseCommit
                          && git.isAncestor(checkout.baseCommit, shared).valueOr(false);
    const QString base = hasNewer ? shared : checkout.baseCommit;
    HOSTLER_LET(commits, commitsBetween(git, base, snapshot.head));
    HOSTLER_LET(baseTree, git.text({"rev-parse", "--verify", base + "^{tree}"}));
    Changes changes{.commits = commits,
                    .uncommitted = snapshot.uncommitted,
                    .nestedWork = snapshot.nestedWork,
                    .warning = snapshot.unfinished + snapshot.elsewhere};
    HOSTLER_TRY(addFiles(snapshot, baseTree, detail, changes));
    return changes;
}

} // namespace hostler
