// The agent can write a clone's configuration, so only libgit2 reads it: that runs no hook and no filter.

#include "worksite/patches.h"

#include <QDir>

namespace hostler {
namespace {

using libgit2::check;
using libgit2::make;

constexpr std::size_t kMostCommits = 10'000;

/// Where the task's branch began, or a later commit of the default branch that the agent has merged in.
/// Empty for a repository that had no commit.
std::optional<git_oid> baseOf(git_repository *repository, const QString &branch, const git_oid &head)
{
    std::optional<git_oid> base;
    for (const QByteArray &name : {"refs/heads/" + branch.toUtf8(), QByteArray("HEAD")}) {
        const auto log = make(git_reflog_free, git_reflog_read, repository, name.constData());
        const std::size_t count = log ? git_reflog_entrycount(log->get()) : 0;
        if (count == 0)
            continue;
        const git_reflog_entry *first = git_reflog_entry_byindex(log->get(), count - 1);
        if (!QByteArray(git_reflog_entry_message(first)).startsWith("commit (initial)"))
            base = *git_reflog_entry_id_new(first);
        break;
    }
    git_oid remote;
    git_oid shared;
    if (base && git_reference_name_to_id(&remote, repository, "refs/remotes/origin/HEAD") == 0
        && git_merge_base(&shared, repository, &head, &remote) == 0 && git_oid_equal(&shared, &head) == 0
        && git_graph_descendant_of(repository, &shared, &*base) == 1)
        return shared;
    return base;
}

Result<void> addCommits(git_repository *repository, const std::optional<git_oid> &base, Changes &changes)
{
    HOSTLER_LET(walk, make(git_revwalk_free, git_revwalk_new, repository));
    git_revwalk_sorting(walk.get(), GIT_SORT_TOPOLOGICAL | GIT_SORT_REVERSE);
    HOSTLER_TRY(check(git_revwalk_push_head(walk.get())));
    if (base)
        HOSTLER_TRY(check(git_revwalk_hide(walk.get(), &*base)));
    for (git_oid id; changes.commits.size() < kMostCommits && git_revwalk_next(&id, walk.get()) == 0;) {
        HOSTLER_LET(commit, make(git_commit_free, git_commit_lookup, repository, &id));
        changes.commits.push_back({.id = git_oid_tostr_s(&id), .subject = git_commit_summary(commit.get())});
    }
    return {};
}

Result<libgit2::Owned<git_diff>> diffToFiles(git_repository *repository, const std::optional<git_oid> &commitId,
                                             const QString &folder)
{
    libgit2::Owned<git_tree> tree(nullptr, git_tree_free);
    if (commitId) {
        HOSTLER_LET(commit, make(git_commit_free, git_commit_lookup, repository, &*commitId));
        HOSTLER_LET(found, make(git_tree_free, git_commit_tree, commit.get()));
        tree = std::move(found);
    }
    const QByteArray before = "a/" + folder.toUtf8();
    const QByteArray after = "b/" + folder.toUtf8();
    git_diff_options options = diffOptions();
    options.old_prefix = before.constData();
    options.new_prefix = after.constData();
    options.flags = GIT_DIFF_SHOW_UNTRACKED_CONTENT | GIT_DIFF_RECURSE_UNTRACKED_DIRS | GIT_DIFF_IGNORE_SUBMODULES;
    return make(git_diff_free, git_diff_tree_to_workdir_with_index, repository, tree.get(), &options);
}

Result<void> addClone(const QFileInfo &clone, const QString &branch, Detail detail, Changes &changes,
                      const std::stop_token &stop)
{
    const QByteArray path = clone.filePath().toUtf8();
    HOSTLER_LET(owned, make(git_repository_free, git_repository_open_ext, path.constData(),
                            GIT_REPOSITORY_OPEN_NO_SEARCH, nullptr));
    git_repository *repository = owned.get();
    // Whatever its configuration says.
    HOSTLER_TRY(check(git_repository_set_workdir(repository, path.constData(), 0)));
    const QString folder = clone.fileName() + u'/';
    std::optional<git_oid> head;
    std::optional<git_oid> base;
    if (git_oid id; git_reference_name_to_id(&id, repository, "HEAD") == 0) {
        head = id;
        base = baseOf(repository, branch, id);
        HOSTLER_TRY(addCommits(repository, base, changes));
    }
    HOSTLER_LET(uncommitted, diffToFiles(repository, head, folder));
    for (std::size_t index = 0; index < git_diff_num_deltas(uncommitted.get()); ++index)
        changes.uncommitted << folder + git_diff_get_delta(uncommitted.get(), index)->new_file.path;
    HOSTLER_LET(all, diffToFiles(repository, base, folder));
    return addFilesOf(all.get(), folder, detail, changes, stop);
}

} // namespace

Result<Changes> changesOfClones(const Checkout &checkout, Detail detail, const std::stop_token &stop)
{
    if (!QFile::exists(QFileInfo(checkout.directory).path()))
        return failure("The task's folder has been cleaned up. What it pushed is on the branch %1.", checkout.branch);
    Changes changes;
    for (const QFileInfo &entry :
         QDir(checkout.directory).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks, QDir::Name)) {
        if (!QFileInfo(entry.filePath() + "/.git").isDir())
            continue;
        if (const auto added = addClone(entry, checkout.branch, detail, changes, stop); !added)
            return failure("Cannot read the changes in %1. %2", entry.filePath(), added.error());
    }
    return changes;
}

} // namespace hostler
