#include "cleanup/survey.h"
#include "core/files.h"
#include "tests/support/history.h"
#include "tests/support/upkeep.h"

#include <QThread>

namespace hostler::test {
namespace {

class CleanUp : public EndToEnd {
protected:
    CleanUp() { commitFile(repo(), ".gitignore", "node_modules\n.next\n"); }

    Task run(const QStringList &steps) const { return complete(steps).task; }
    static bool isThere(const Task &task) { return QFile::exists(task.checkout.directory); }
    void clean() const { ok({"daemon", "clean"}); }
};

TEST_F(CleanUp, AFinishedTasksFolderGoesOnceItIsIdleAndItsBranchStays)
{
    const Task task = run({"write made.txt work", "commit Work", "write node_modules/a.js cache"});
    EXPECT_THAT(ok({"daemon", "clean"}), has("There is nothing to free."));
    EXPECT_THAT(ok({"daemon", "disk-usage"}), AllOf(has(task.id.text), has("Kept until")));
    expire(*this, {"finished"});
    EXPECT_THAT(ok({"daemon", "clean", "--dry-run"}), AllOf(has(worksiteOf(task)), has("That would free")));
    EXPECT_TRUE(isThere(task));

    EXPECT_THAT(ok({"daemon", "clean"}), has("Freed"));
    EXPECT_TRUE(isEmptyFolder(path("home/hostler_workspaces/local")));
    EXPECT_THAT(git({"worktree", "list"}), Not(has(task.id.text)));
    EXPECT_EQ(git({"show", task.checkout.branch + ":made.txt"}), "work");
    EXPECT_THAT(ok({"task", "diff", task.id.text}), has("+work"));
    EXPECT_THAT(ok({"task", "show", task.id.text}), has("(cleaned up)"));
    ok({"task", "reply", task.id.text, script({"run cat made.txt"})});
    ok({"task", "apply", task.id.text});
    EXPECT_EQ(contentOf(repo() + "/made.txt"), "work\n");
}

TEST_F(CleanUp, WorkThatExistsNowhereElseIsKeptAndDiskUsageSaysWhy)
{
    const std::vector<std::pair<Task, const char *>> cases{
        {run({"write notes.txt mine"}), "untracked files, such as notes.txt"},
        {run({"write README changed"}), "uncommitted changes, such as to README"},
        {run({"write README stashed", "run git stash -q"}), "has a stash"},
        {run({"run git checkout -q --detach", "write a b", "commit Adrift"}), "commits that are on no branch"},
        {run({"write ../beside.txt mine"}), "in no repository, such as beside.txt"},
        {run({"write ../tmp/result.csv mine"}), "such as tmp/result.csv"},
        {run({"run git init -q --bare .next/x.git", "run git clone -q .next/x.git .next/x",
              "run git -C .next/x commit -q --allow-empty -m Mine", "run git -C .next/x push -q"}),
         "has unpushed commits"},
        {run({"write a b", "commit One", "run git checkout -q -b other HEAD~", "write c d", "commit Two"}),
         "has parted from"},
        {run({"write report.pdf mine", "run sh -c \"echo report.pdf > .gitignore\"", "commit Ignore"}),
         "that git ignores"},
        {run({"run git worktree lock ."}), "is locked"},
        {run({"run git update-index --assume-unchanged README", "write README hidden"}), "not to look at README"},
    };
    const Task plain = run({"say nothing"});
    expire(*this, {"finished"});
    clean();
    EXPECT_FALSE(isThere(plain));
    const QString usage = ok({"daemon", "disk-usage"});
    for (const auto &[task, why] : cases) {
        EXPECT_TRUE(isThere(task)) << why;
        EXPECT_THAT(usage.split(u'\n').filter(task.id.text), ElementsAre(has(why)));
        git({"rev-parse", "--verify", task.checkout.branch});
    }
}

TEST_F(CleanUp, AnAgentsOwnBranchStillShowsAndAClonesStrayTagIsNoWork)
{
    makeRepository(path("library"));
    shell(*this, "git tag v1 $(git commit-tree -m Release HEAD^{tree})", path("library"));
    const Task task =
        run({"run git checkout -q -b feature", "write made.txt work", "commit Work",
             fill("run git clone -q %1 node_modules/whole", path("library")),
             fill("run git clone -q --depth 1 --branch v1 file://%1 node_modules/shallow", path("library"))});
    expire(*this, {"finished"});
    clean();
    EXPECT_FALSE(isThere(task)) << ok({"daemon", "disk-usage"}).toStdString();
    EXPECT_THAT(ok({"task", "diff", task.id.text}), has("+work"));
}

TEST_F(CleanUp, ARemovalThatWasInterruptedIsReportedAndFinished)
{
    const QString trash = path("home/hostler_workspaces/local/") + cleanup::trashPrefixOf(profile()) + "1";
    writeFile(trash + "/project/half", "of a folder");
    EXPECT_GT(diskItems(*this).at(trash).freeable, 0);
    clean();
    EXPECT_FALSE(QFile::exists(trash));
}

TEST_F(CleanUp, NeverTouchesAnActiveTaskOrAFolderThatTheUserIsEditing)
{
    const QString live = submit({"write node_modules/a.js cache", "mark started", "wait go"});
    const Task edited = run({"say done"});
    const Task idle = run({"say done"});
    awaitRecords("started");
    expire(*this, {"open", "caches", "orphans"});
    ok({"config", "set", "cleanup.finished", "5s"});
    QThread::sleep(5);
    writeFile(edited.checkout.directory + "/.next/page.js", "built just now");
    clean();
    EXPECT_TRUE(QFile::exists(show(live).task.checkout.directory + "/node_modules/a.js"));
    EXPECT_TRUE(isThere(edited));
    EXPECT_FALSE(isThere(idle));
}

TEST_F(CleanUp, AReplyThatComesWhileItsFolderIsBeingCheckedKeepsIt)
{
    const Task task = run({"write node_modules/a.js cache"});
    expire(*this, {"finished"});
    const QString realGit = QFileInfo(path("bin/git")).symLinkTarget();
    writeFile(path("slow-git"),
              fill("#!/bin/sh\nif [ $1 = rev-list ]; then touch %1; while [ ! -e %2 ]; do sleep 0.01; "
                   "done; fi\nexec %3 \"$@\"\n",
                   path("agent/checking"), path("agent/go"), realGit)
                  .toUtf8());
    QFile::setPermissions(path("slow-git"), QFile::ReadOwner | QFile::ExeOwner);
    link("git", path("slow-git"));
    const auto cleaning = start("hostler", {"daemon", "clean"});
    await("the check", [&] { return QFile::exists(path("agent/checking")); });
    ok({"task", "reply", "--detach", task.id.text, script({"wait never"})});
    open("go");
    EXPECT_THAT(finish(*cleaning).out, has("nothing to free"));
    EXPECT_TRUE(QFile::exists(task.checkout.directory + "/node_modules/a.js"));
}

TEST_F(CleanUp, AnOpenTaskLosesOnlyCachesThatGitIgnoresUntilItsOwnTimeIsUp)
{
    commitFile(repo(), "vendored/keep.txt", "x");
    const Task task =
        run({"write node_modules/a.js cache", "write web/.next/b.js cache", "write .turbo/c not-ignored",
             "write vendored/node_modules/d.js tracked", "run git add -f vendored", "commit Vendor", "exit 3"});
    const auto holds = [&](const char *file) { return QFile::exists(task.checkout.directory + file); };
    expire(*this, {"finished"});
    clean();
    EXPECT_TRUE(holds("/node_modules"));
    expire(*this, {"caches"});
    EXPECT_THAT(ok({"daemon", "clean"}), has("the build caches in"));
    EXPECT_THAT((std::array{holds("/node_modules"), holds("/web/.next"), holds("/.turbo/c"),
                            holds("/vendored/node_modules/d.js")}),
                ElementsAre(false, false, true, true));
    expire(*this, {"open"});
    clean();
    EXPECT_FALSE(isThere(task));
}

TEST_F(CleanUp, InASharedRootOnlyWhatThisProfileMadeIsTouchedAndNoLinkIsFollowed)
{
    ok({"config", "set", "workspaces_root", path("shared")});
    makeRepository(path("shared/clients/site"));
    writeFile(path("shared/clients/site/node_modules/a.js"), "the user's");
    writeFile(path("precious/file"), "outside");
    const Task ours = run({"run ln -s " + path("precious") + " node_modules"});
    const Task moved = run({"say done"});
    shell(*this, fill("mv %1 %2; ln -s %2 %1", worksiteOf(moved), path("elsewhere")));
    link("cp", "/bin/cp");
    shell(*this, fill("cp -a %1 %1-copy", worksiteOf(ours)));

    environment.set("HOSTLER_PROFILE", "other");
    ok({"config", "set", "workspaces_root", path("shared")});
    const Task theirs = complete({"say done"}, "claude").task;
    environment.remove("HOSTLER_PROFILE");

    expire(*this, {"finished", "open", "caches", "orphans", "clones"});
    EXPECT_THAT(diskItems(*this), ElementsAre(testing::Key(worksiteOf(ours))));
    clean();
    EXPECT_FALSE(isThere(ours));
    for (const QString &kept :
         {path("shared/clients/site/node_modules/a.js"), path("precious/file"), path("elsewhere/project/README"),
          worksiteOf(ours) + "-copy/project/README", theirs.checkout.directory + "/README"})
        EXPECT_TRUE(QFile::exists(kept)) << kept.toStdString();
}

TEST_F(CleanUp, AfterTheRootIsChangedBothAreReportedAndCleaned)
{
    for (int count = 0; count < 100; ++count)
        submit({"say done"});
    await("the hundred", [&] { return status().runs.empty() && status().queued() == 0; });
    ok({"config", "set", "workspaces_root", path("second")});
    run({"write large.txt " + QString(100'000, u'x'), "commit Large"});
    const QString usage = ok({"daemon", "disk-usage"});
    EXPECT_THAT(usage, AllOf(has(path("second")), has(path("home/hostler_workspaces")), has("in 101 folders"),
                             has("and 81 more")));
    EXPECT_THAT(usage.split(u'\n').value(3), has("do write large.txt"));
    expire(*this, {"finished"});
    clean();
    EXPECT_TRUE(isEmptyFolder(path("second/local")) && isEmptyFolder(path("home/hostler_workspaces/local")));
}

TEST_F(CleanUp, AFolderThatLostItsRecordGoesAfterItsOwnTimeUnlessItHoldsWork)
{
    ok({"config", "set", "workspaces_root", path("old")});
    const Task plain = run({"say done"});
    const Task dirty = run({"write notes.txt mine"});
    ok({"daemon", "disk-usage"});
    ok({"daemon", "stop"});
    ok({"config", "unset", "workspaces_root"});
    shell(*this, fill("rm %1*", profile().storeFile()));
    expire(*this, {"finished", "open"});
    clean();
    EXPECT_EQ(diskItems(*this).at(worksiteOf(plain)).kind, FolderKind::Orphan);
    expire(*this, {"orphans"});
    clean();
    EXPECT_FALSE(isThere(plain));
    EXPECT_TRUE(isThere(dirty));
}

TEST_F(CleanUp, WhatCannotBeCheckedStaysAndNoProgramOfTheAgentsRuns)
{
    const QString trap = "touch " + path("agent/ran");
    const Task task = run({"say done"});
    shell(*this,
          fill("git init -q node_modules/inner; cd node_modules/inner; echo '* filter=x' > .gitattributes\n"
               "git add -A; git commit -qm A; git config filter.x.clean '%1'; touch .gitattributes",
               trap),
          task.checkout.directory);
    makeRepository(path("gone"));
    const Task stranded = awaitEnd(ok({"run", "--detach", "--repo", path("gone"), "do say done"})).task;
    must(removeAll(path("gone")));
    expire(*this, {"finished", "caches"});
    clean();
    const auto items = diskItems(*this);
    EXPECT_THAT(items.at(worksiteOf(task)).why.text(), has("could make git run a program"));
    EXPECT_EQ(items.at(worksiteOf(stranded)).keptAs, KeptAs::Unchecked);
    EXPECT_TRUE(QFile::exists(task.checkout.directory + "/node_modules/inner/.git"));
    EXPECT_FALSE(QFile::exists(path("agent/ran")));
}

TEST_F(CleanUp, OldHistoryAndJournalsGoButNotATaskThatStillHasAFolder)
{
    const Task gone = run({"say done"});
    const Task kept = run({"write notes.txt mine"});
    fillTranscript(*this, gone.id, 1000);
    writeFile(profile().damagedFolder() + "/run1.journal", "raw");
    expire(*this, {"finished"});
    clean();
    clean();
    EXPECT_THAT(events(gone.id.text), SizeIs(testing::Gt(1000)));
    EXPECT_FALSE(isEmptyFolder(profile().damagedFolder()));
    expire(*this, {"history", "journals"});
    clean();
    await("the task to go", [&] { return hostler({"task", "show", gone.id.text}).exitCode != 0; });
    EXPECT_EQ(show(kept.id.text).task.state, TaskState::Succeeded);
    EXPECT_TRUE(isEmptyFolder(profile().damagedFolder()));
}

TEST_F(CleanUp, UnderTheFloorNothingStartsUntilThereIsRoom)
{
    ok({"config", "set", "min_free_space", "999999GB"});
    const QString task = submit({"say done"});
    EXPECT_THAT(show(task).holds, ElementsAre(testing::Field(&Hold::kind, HoldKind::LowDisk)));
    EXPECT_THAT(ok({"daemon", "status"}), has("so no task starts"));
    EXPECT_THAT(records("starts"), IsEmpty());
    ok({"config", "set", "min_free_space", "none"});
    EXPECT_EQ(awaitEnd(task).task.state, TaskState::Succeeded);
}

TEST_F(CleanUp, ComesByItselfWithItsDefaultAgesUnlessItIsOff)
{
    if (!kCanHurryTime)
        GTEST_SKIP() << "It needs libfaketime.";
    const Task task = run({"say done"});
    ok({"config", "set", "cleanup.enabled", "false"});
    ok({"daemon", "stop"});
    const Environment usual = environment;
    hurryTime(*this, 600);
    const auto engine = start("hostler", {"daemon", "start", "--foreground"});
    environment = usual;
    QThread::sleep(4);
    EXPECT_TRUE(isThere(task));
    ok({"config", "unset", "cleanup.enabled"});
    await("the next pass", [&] { return !isThere(task); });
}

} // namespace
} // namespace hostler::test
