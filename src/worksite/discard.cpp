#include "worksite/snapshot.h"
#include "worksite/work.h"

namespace hostler {
namespace {

Result<QStringList> lossesOf(const Worksite &worksite)
{
    const Checkout &checkout = worksite.checkout();
    HOSTLER_LET(snapshot, Snapshot::take(worksite, Snapshot::Objects::Temporary));
    const Git git = worksite.inRepository();
    // The agent may have left its branch, so both ends count. Nor is the base safe: it may be another task's work.
    QStringList arguments{"rev-list",
                          "--count",
                          "--ignore-missing",
                          snapshot.head,
                          "refs/heads/" + checkout.branch,
                          "--not",
                          "HEAD",
                          "--exclude=" + checkout.branch,
                          "--branches",
                          "--remotes",
                          "--tags"};
    if (const QString applied = lastAppliedWork(git, checkout, "HEAD"); !applied.isEmpty())
        arguments << applied;
    HOSTLER_LET(commits, git.text(arguments << "--"));
    QStringList losses;
    if (commits.toLongLong() > 0)
        losses << fill("%1 that no other branch has", counted(commits.toLongLong(), "commit"));
    if (!snapshot.uncommitted.isEmpty())
        losses << "uncommitted changes to " + someOf(snapshot.uncommitted);
    if (!snapshot.nestedWork.isEmpty())
        losses << "uncommitted or unpushed work inside " + someOf(snapshot.nestedWork);
    return losses;
}

} // namespace

Result<void> checkNothingWouldBeLost(const Worksite &worksite)
{
    const auto losses = lossesOf(worksite);
    if (losses && losses->isEmpty())
        return {};
    return Error{.kind = Error::Kind::WouldLoseWork,
                 .message = losses ? fill("Discarding would lose %1.", losses->join("; "))
                                   : "Cannot tell what discarding would lose. " + losses.error().message};
}

Result<QString> discardWork(const Worksite &worksite)
{
    const Checkout &checkout = worksite.checkout();
    const Git git = worksite.inRepository();
    HOSTLER_TRY(worksite.remove());
    const auto lock = lockRepository(checkout.gitFolder);
    const auto tip = git.resolve("refs/heads/" + checkout.branch);
    if (!tip || !*tip)
        return QString("Removed the task's folder.");
    if (const auto deleted = git.run({"branch", "--quiet", "-D", checkout.branch}); !deleted)
        return fill("Removed the task's folder. The branch %1 stays: %2", checkout.branch, deleted.error().message);
    return fill("Removed the task's folder and the branch %1 (it was at %2).", checkout.branch,
                tip->value_or(QString()).left(12));
}

} // namespace hostler
