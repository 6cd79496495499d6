#include "worksite/libgit2.h"
#include "worksite/snapshot.h"
#include "worksite/work.h"

namespace hostler {
namespace {

using libgit2::check;
using libgit2::make;

constexpr qsizetype kLargestPatch = 24LL * 1024 * 1024;
/// A larger file is shown as a binary one, which bounds the memory of a diff.
constexpr git_off_t kLargestTextFile = 16LL * 1024 * 1024;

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

Result<void> addFile(git_patch *patch, Detail detail, Changes &changes)
{
    const git_diff_delta *delta = git_patch_get_delta(patch);
    std::size_t added = 0;
    std::size_t removed = 0;
    HOSTLER_TRY(check(git_patch_line_stats(nullptr, &added, &removed, patch)));
    const QString path = QString::fromUtf8(delta->new_file.path);
    changes.files.push_back(
        {.path = delta->status == GIT_DELTA_RENAMED ? fill("%1 => %2", delta->old_file.path, path) : path,
         .added = static_cast<qint64>(added),
         .removed = static_cast<qint64>(removed),
         .binary = (delta->flags & GIT_DIFF_FLAG_BINARY) != 0});
    if (detail == Detail::Summary)
        return {};
    git_buf text = GIT_BUF_INIT;
    HOSTLER_TRY(check(git_patch_to_buf(&text, patch)));
    const auto size = static_cast<qsizetype>(text.size);
    if (changes.patch.size() + size <= kLargestPatch)
        changes.patch.append(text.ptr, size);
    else
        changes.patchIsCut = true;
    git_buf_dispose(&text);
    return {};
}

/// Opens the objects alone: libgit2 then needs to understand neither the refs, the index nor the filters.
Result<void> addFiles(const Snapshot &snapshot, const QString &baseTree, Detail detail, Changes &changes)
{
    HOSTLER_LET(objects, make(git_odb_free, git_odb_open, snapshot.temporaryObjects().toUtf8().constData()));
    HOSTLER_LET(repository, make(git_repository_free, git_repository_wrap_odb, objects.get()));
    HOSTLER_LET(before, treeNamed(repository.get(), baseTree));
    HOSTLER_LET(after, treeNamed(repository.get(), snapshot.tree));

    git_diff_options options = GIT_DIFF_OPTIONS_INIT;
    options.max_size = kLargestTextFile;
    options.old_prefix = "a/";
    options.new_prefix = "b/";
    HOSTLER_LET(diff,
                make(git_diff_free, git_diff_tree_to_tree, repository.get(), before.get(), after.get(), &options));
    git_diff_find_options renames = GIT_DIFF_FIND_OPTIONS_INIT;
    renames.flags = GIT_DIFF_FIND_RENAMES | GIT_DIFF_FIND_EXACT_MATCH_ONLY;
    HOSTLER_TRY(check(git_diff_find_similar(diff.get(), &renames)));
    for (std::size_t index = 0; index < git_diff_num_deltas(diff.get()); ++index) {
        HOSTLER_LET(patch, make(git_patch_free, git_patch_from_diff, diff.get(), index));
        if (patch)
            HOSTLER_TRY(addFile(patch.get(), detail, changes));
    }
    return {};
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
