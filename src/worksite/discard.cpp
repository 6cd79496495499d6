#include "worksite/snapshot.h"
#include "worksite/work.h"

namespace hostler {

Result<Losses> lossesOf(const Worksite &worksite)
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
    return Losses{
        .commits = commits.toLongLong(), .uncommitted = snapshot.uncommitted, .nestedWork = snapshot.nestedWork};
}

Result<void> checkNothingWouldBeLost(const Worksite &worksite)
{
    const auto losses = lossesOf(worksite);
    if (!losses)
        return Error::of(Error::Kind::WouldLoseWork,
                         phrase("Cannot tell what discarding would lose. %1", losses.error()));
    if (losses->isEmpty())
        return {};
    QStringList parts;
    if (losses->commits > 0)
        parts << fill("%1 that no other branch has", counted(losses->commits, "commit"));
    if (!losses->uncommitted.isEmpty())
        parts << "uncommitted changes to " + someOf(losses->uncommitted);
    if (!losses->nestedWork.isEmpty())
        parts << "uncommitted or unpushed work inside " + someOf(losses->nestedWork);
    return Error{.kind = Error::Kind::WouldLoseWork, .message = fill("Discarding would lose %1.", parts.join("; "))};
}

Result<Phrase> discardWork(const Worksite &worksite)
{
    const Checkout &checkout = worksite.checkout();
    const Git git = worksite.inRepository();
    HOSTLER_TRY(worksite.remove());
    const RepositoryLock lock(checkout.gitFolder);
    const auto tip = git.resolve("refs/heads/" + checkout.branch);
    if (!tip || !*tip)
        return phrase("Removed the task's folder.");
    if (const auto deleted = git.run({"branch", "--quiet", "-D", checkout.branch}); !deleted)
        return phrase("Removed the task's folder. The branch %1 stays: %2", checkout.branch, deleted.error().message);
    return phrase("Removed the task's folder and the branch %1 (it was at %2).", checkout.branch,
                  tip->value_or(QString()).left(12));
}

} // namespace hostler
