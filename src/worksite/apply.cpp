// The result is built as a commit off to the side. The user's checkout changes in one last step, a fast-forward,
// which git refuses as a whole if it would overwrite anything.

#include "worksite/snapshot.h"
#include "worksite/work.h"

#include <QFile>

namespace hostler {
namespace {

struct Target {
    QString branch;
    QString commit;
};

Result<Target> targetIn(const Git &git, const Checkout &checkout)
{
    HOSTLER_LET(own, git.text({"rev-parse", "--absolute-git-dir"}));
    for (const char *sign : {"/MERGE_HEAD", "/CHERRY_PICK_HEAD", "/REVERT_HEAD", "/rebase-merge", "/rebase-apply"}) {
        if (QFile::exists(own + sign))
            return failure("%1 is in the middle of a merge, rebase or cherry-pick. Finish or abort that first.",
                           checkout.repository);
    }
    HOSTLER_LET(branch, git.text({"branch", "--show-current"}));
    HOSTLER_LET(commit, git.resolve("HEAD"));
    if (branch.isEmpty() || !commit)
        return failure("%1 is not on a branch with commits. Switch to the branch that should get the work.",
                       checkout.repository);
    return Target{.branch = branch, .commit = *commit};
}

Result<QString> commit(const Git &git, const QString &tree, const QStringList &parents, const QString &message)
{
    QStringList arguments{"commit-tree", tree};
    for (const QString &parent : parents)
        arguments << "-p" << parent;
    return git.text(arguments, message.toUtf8() + '\n');
}

Result<bool> isAncestor(const Git &git, const QString &older, const QString &newer)
{
    return git.holds({"merge-base", "--is-ancestor", older, newer});
}

Result<QString> mergedTree(const Git &git, const QString &ours, const QString &work, const Target &target)
{
    HOSTLER_LET(merge, git.attempt({"merge-tree", "--write-tree", "--name-only", "--no-messages", "-z", ours, work}));
    QStringList items = asPaths(merge.output.split('\0'));
    items.removeAll(QString());
    if (merge.exitCode > 1 || items.isEmpty())
        return failure("git merge-tree failed (it needs git 2.38 or later): %1", merge.errors);
    if (merge.exitCode == 1)
        return failure("The work conflicts with %1 in %2. Reply to the task and ask the agent to merge %1 first.",
                       target.branch, someOf(items.sliced(1)));
    return items.first();
}

struct Plan {
    QString commit; ///< Where the user's branch goes.
    const char *how = "";
};

Result<Plan> planFor(const Git &git, const Checkout &checkout, const Target &target, const QString &work,
                     const QString &title)
{
    HOSTLER_LET(hasWork, isAncestor(git, work, target.commit));
    if (hasWork)
        return Plan{.commit = target.commit};
    HOSTLER_LET(hasBase, isAncestor(git, checkout.baseCommit, target.commit));
    HOSTLER_LET(isBehindWork, isAncestor(git, target.commit, work));
    if (hasBase && isBehindWork)
        return Plan{.commit = work, .how = "as a fast-forward"};
    if (hasBase) {
        HOSTLER_LET(tree, mergedTree(git, target.commit, work, target));
        HOSTLER_LET(merge,
                    commit(git, tree, {target.commit, work}, fill("Merge branch '%1'\n\n%2", checkout.branch, title)));
        return Plan{.commit = merge, .how = "with a merge commit"};
    }
    // A merge would bring the base's own commits along. Stand-ins on top of the base bring only the task's change.
    HOSTLER_LET(ours, commit(git, target.commit + "^{tree}", {checkout.baseCommit}, target.branch));
    HOSTLER_LET(theirs, commit(git, work + "^{tree}", {checkout.baseCommit}, title));
    HOSTLER_LET(tree, mergedTree(git, ours, theirs, target));
    HOSTLER_LET(targetTree, git.text({"rev-parse", target.commit + "^{tree}"}));
    if (tree == targetTree)
        return Plan{.commit = target.commit};
    HOSTLER_LET(single, commit(git, tree, {target.commit}, title));
    return Plan{.commit = single, .how = "as one commit, because the task started from a commit that it does not have"};
}

Result<QString> apply(const Worksite &worksite, const QString &title)
{
    const Checkout &checkout = worksite.checkout();
    const Git git = worksite.inRepository();
    HOSTLER_LET(snapshot, Snapshot::take(worksite, Snapshot::Objects::InRepository));
    if (!snapshot.nestedWork.isEmpty())
        return failure("%1 in %2 has work of its own that would stay behind. Commit and push it there first.",
                       someOf(snapshot.nestedWork), checkout.directory);
    const bool isAllCommitted = snapshot.uncommitted.isEmpty();
    HOSTLER_LET(work,
                isAllCommitted ? Result<QString>(snapshot.head) : commit(git, snapshot.tree, {snapshot.head}, title));
    if (work == checkout.baseCommit)
        return QString("The task has changed nothing, so there is nothing to apply.");

    const auto lock = lockRepository(checkout.gitFolder);
    HOSTLER_LET(target, targetIn(git, checkout));
    HOSTLER_LET(plan, planFor(git, checkout, target, work, title));
    if (plan.commit == target.commit)
        return fill("%1 already has this work.", target.branch);
    const Git merging = git.withVariable("GIT_REFLOG_ACTION", "hostler task apply")
                            .withConfig("branch." + target.branch + ".mergeOptions", "");
    HOSTLER_TRY(merging.run({"merge", "--ff-only", "--quiet", "--no-autostash", "--no-overwrite-ignore", plan.commit}));

    const QString applied = fill("Applied to %1 %2.", target.branch, plan.how);
    if (isAllCommitted)
        return applied;
    // The task's branch gets the same commit, so that later work builds on it. If this fails, the files only stay
    // uncommitted.
    if (const auto inWorktree = worksite.inWorktree())
        std::ignore = inWorktree->run({"reset", "--quiet", "--mixed", "--no-recurse-submodules", work});
    return applied
           + fill(" It includes %1 that the agent had not committed.", counted(snapshot.uncommitted.size(), "file"));
}

} // namespace

Result<QString> applyWork(const Worksite &worksite, const QString &title)
{
    auto result = apply(worksite, title);
    return result ? result : failure("Nothing was changed. %1", result.error().message);
}

} // namespace hostler
