// The result is built as a commit off to the side. The user's checkout changes in one last step, a fast-forward.

#include "worksite/fast_forward.h"
#include "worksite/snapshot.h"
#include "worksite/work.h"

#include <QFile>
#include <QRegularExpression>

namespace hostler {
namespace {

struct Target {
    QString folder;
    QString branch;
    QString commit;
};

struct Plan {
    Target target;
    QString work;   ///< The task's last commit, with what was uncommitted.
    QString commit; ///< Where the user's branch goes.
    Phrase outcome;
    qsizetype uncommittedFiles = 0;
};

/// The checkout that the user stands in, if it is one of this repository's and no task's.
QString checkoutFor(const Worksite &worksite, const QString &callerFolder)
{
    const Checkout &checkout = worksite.checkout();
    const QStringList lines = worksite.inRepository()
                                  .in(callerFolder)
                                  .text({"rev-parse", "--path-format=absolute", "--git-common-dir", "--show-toplevel"})
                                  .valueOr({})
                                  .split(u'\n');
    const bool isUsers = lines.size() == 2 && lines[0] == checkout.gitFolder && !Worksite::isWorktreeOfATask(lines[1]);
    return isUsers ? lines[1] : checkout.repository;
}

Result<Target> targetIn(const Git &git, const QString &folder)
{
    HOSTLER_LET(own, git.text({"rev-parse", "--absolute-git-dir"}));
    for (const char *sign : {"/MERGE_HEAD", "/CHERRY_PICK_HEAD", "/REVERT_HEAD", "/rebase-merge", "/rebase-apply"}) {
        if (QFile::exists(own + sign))
            return failure("%1 is in the middle of a merge, rebase or cherry-pick. Finish or abort that first.",
                           folder);
    }
    HOSTLER_LET(branch, git.text({"branch", "--show-current"}));
    HOSTLER_LET(commit, git.resolve("HEAD"));
    if (branch.isEmpty() || !commit)
        return failure("%1 is not on a branch with commits. Switch to the branch that should get the work.", folder);
    return Target{.folder = folder, .branch = branch, .commit = *commit};
}

enum class Signing { Never, AsConfigured };

Result<QString> commit(const Git &git, const QString &tree, const QStringList &parents, const QString &message,
                       Signing signing)
{
    QStringList arguments{"commit-tree", tree};
    for (const QString &parent : parents)
        arguments << "-p" << parent;
    if (signing == Signing::AsConfigured
        && git.text({"config", "--type=bool", "commit.gpgSign"}).valueOr({}) == u"true")
        arguments << "-S";
    return git.text(arguments, message.toUtf8() + '\n');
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

Result<Plan> planMerge(const Git &git, Plan plan, const QString &message)
{
    HOSTLER_LET(hasWork, git.isAncestor(plan.work, plan.target.commit));
    HOSTLER_LET(isBehindWork, git.isAncestor(plan.target.commit, plan.work));
    plan.commit = hasWork ? plan.target.commit : plan.work;
    plan.outcome = phrase("Applied to %1 as a fast-forward.", plan.target.branch);
    if (hasWork || isBehindWork)
        return plan;
    HOSTLER_LET(tree, mergedTree(git, plan.target.commit, plan.work, plan.target));
    HOSTLER_LET(merge, commit(git, tree, {plan.target.commit, plan.work}, message, Signing::AsConfigured));
    plan.commit = merge;
    plan.outcome = phrase("Applied to %1 with a merge commit.", plan.target.branch);
    return plan;
}

/// Stand-ins for both sides, on top of `bases`, bring only what the work changed since those.
Result<Plan> planOneCommit(const Git &git, Plan plan, const QStringList &bases, const QString &message)
{
    const QString &target = plan.target.commit;
    HOSTLER_LET(ours, commit(git, target + "^{tree}", bases, "ours", Signing::Never));
    HOSTLER_LET(theirs, commit(git, plan.work + "^{tree}", bases, "theirs", Signing::Never));
    HOSTLER_LET(tree, mergedTree(git, ours, theirs, plan.target));
    HOSTLER_LET(targetTree, git.text({"rev-parse", target + "^{tree}"}));
    HOSTLER_LET(single, tree == targetTree ? Result<QString>(target)
                                           : commit(git, tree, {target}, message, Signing::AsConfigured));
    plan.commit = single;
    plan.outcome = phrase("Applied to %1 as one commit, because it and the task's work do not share the task's base.",
                          plan.target.branch);
    return plan;
}

Result<Plan> planFor(const Git &git, const Checkout &checkout, const Plan &plan, const QString &title)
{
    const QString &target = plan.target.commit;
    const QString applied = lastAppliedWork(git, checkout, target);
    const QString since =
        !applied.isEmpty() && git.isAncestor(applied, plan.work).valueOr(false) ? applied : checkout.baseCommit;
    const QString shared = git.text({"merge-base", plan.work, target}).valueOr({});
    HOSTLER_LET(targetHasBase, git.isAncestor(since, target));
    HOSTLER_LET(workHasBase, git.isAncestor(since, plan.work));
    const bool tookFromTarget = !shared.isEmpty() && !git.isAncestor(shared, since).valueOr(false);
    // Otherwise a merge would bring the base's own commits along, or miss what the agent changed by rewriting it.
    if (workHasBase ? targetHasBase : tookFromTarget)
        return planMerge(git, plan, fill("Merge branch '%1'\n\n%2", checkout.branch, title));
    return planOneCommit(git, plan, tookFromTarget ? QStringList{since, shared} : QStringList{since},
                         fill("%1\n\nFrom %2 at %3", title, checkout.branch, plan.work));
}

Result<Plan> planApply(const Worksite &worksite, const QString &title, const QString &callerFolder)
{
    const Checkout &checkout = worksite.checkout();
    const QString folder = checkoutFor(worksite, callerFolder);
    const Git git = worksite.inRepository().in(folder);
    HOSTLER_LET(snapshot, Snapshot::take(worksite, Snapshot::Objects::InRepository));
    if (!snapshot.unfinished.isEmpty())
        return failure("%1 Reply to the task and ask the agent to settle that, or do it in %2.", snapshot.unfinished,
                       checkout.directory);
    if (!snapshot.nestedWork.isEmpty())
        return failure("%1 in %2 has work of its own that would stay behind. Commit and push it there first.",
                       someOf(snapshot.nestedWork), checkout.directory);
    HOSTLER_LET(work, snapshot.uncommitted.isEmpty()
                          ? Result<QString>(snapshot.head)
                          : commit(git, snapshot.tree, {snapshot.head}, title, Signing::AsConfigured));
    HOSTLER_LET(target, targetIn(git, folder));
    return planFor(git, checkout, {.target = target, .work = work, .uncommittedFiles = snapshot.uncommitted.size()},
                   title);
}

} // namespace

QString lastAppliedWork(const Git &git, const Checkout &checkout, const QString &commit)
{
    const QString words = fill("From %1 at ", checkout.branch);
    const auto message = git.text({"rev-list", "--max-count=1", "--format=%B", "--fixed-strings", "--grep=" + words,
                                   commit, "--not", checkout.baseCommit, "--"});
    return QRegularExpression(QRegularExpression::escape(words) + "([0-9a-f]{40,64})")
        .match(message.valueOr({}))
        .captured(1);
}

Result<Phrase> applyWork(const Worksite &worksite, const QString &title, const QString &callerFolder)
{
    const RepositoryLock lock(worksite.checkout().gitFolder + "/apply");
    const auto plan = planApply(worksite, title, callerFolder);
    if (!plan)
        return failure("Nothing was changed. %1", plan.error());
    const Target &target = plan->target;
    if (plan->work == worksite.checkout().baseCommit)
        return phrase("The task has changed nothing, so there is nothing to apply.");
    if (plan->commit == target.commit)
        return phrase("%1 already has this work.", target.branch);
    const Git git =
        worksite.inRepository().in(target.folder).withConfig("branch." + target.branch + ".mergeOptions", "");
    HOSTLER_TRY(fastForward(git, target.folder, target.commit, plan->commit));

    Phrase applied = plan->outcome;
    if (git.text({"diff-tree", "-r", target.commit, plan->commit}).valueOr({}).contains(u" 160000 "))
        applied = phrase("%1 It changes a submodule: run git submodule update --init.", applied);
    if (plan->uncommittedFiles == 0)
        return applied;
    // The task's branch gets the same commit, so that later work builds on it. If this fails, the files only stay
    // uncommitted.
    if (const auto inWorktree = worksite.inWorktree())
        std::ignore = inWorktree->run({"reset", "--quiet", "--mixed", "--no-recurse-submodules", plan->work});
    return plan->uncommittedFiles == 1
               ? phrase("%1 It includes 1 file that the agent had not committed.", applied)
               : phrase("%1 It includes %2 files that the agent had not committed.", applied, plan->uncommittedFiles);
}

} // namespace hostler
