// reply, diff, apply and discard.

#include "core/files.h"
#include "core/process.h"
#include "tests/support/testing.h"

namespace hostler::test {
namespace {

class Work : public EndToEnd {
protected:
    QString taskThat(const QStringList &steps) const { return complete(steps).task.id.text; }

    void expectApplyChangesNothing(const QString &task, const QString &why) const
    {
        const auto state = [&] {
            return git({"status", "--short", "--ignored"}) + git({"diff", "HEAD"}) + git({"show-ref", "--head"});
        };
        const QString before = state();
        expectError({"task", "apply", task}, 1, {"Nothing was changed", why});
        EXPECT_EQ(state(), before);
    }
};

TEST_F(Work, ReplyContinuesTheSessionAndAddsUpTheTokens)
{
    const Task first = complete({"write a.txt one"}, "claude").task;
    const QString output = ok({"task", "reply", first.id.text.left(4), script({"run cat a.txt", "say second"})});
    EXPECT_THAT(output, AllOf(has("one\nsecond"), has("200 in, 20 out")));
    EXPECT_TRUE(records("starts").back()["arguments"].toArray().contains("--resume=" + first.session));
}

TEST_F(Work, ReplyMakesACleanedFolderAgainOnTheSameBranch)
{
    const Task first = complete({"write a.txt committed", "commit Work"}).task;
    must(removeAll(QFileInfo(first.checkout.directory).path()));
    EXPECT_THAT(ok({"task", "diff", first.id.text}), has("+committed"));
    ok({"task", "reply", first.id.text, script({"run cat a.txt", "run git branch --show-current"})});
    EXPECT_EQ(show(first.id.text).output, "committed\n" + first.checkout.branch);
    EXPECT_EQ(records("starts").back()["folder"], first.checkout.directory);

    ok({"task", "discard", first.id.text, "--force"});
    ok({"task", "reply", first.id.text, script({"run ls"})});
    EXPECT_EQ(show(first.id.text).output, "README");
}

TEST_F(Work, ReplyRetryAndApplyWaitForALiveRun)
{
    const QString task = submit({"wait never"});
    expectError({"task", "reply", task, "more"}, 1, {"still running", "task logs " + task + " -f"});
    expectError({"task", "retry", task}, 1, {"still running"});
    expectError({"task", "apply", task}, 1, {"still running"});
}

TEST_F(Work, DiffShowsCommitsAndUncommittedWorkAsAPatchThatApplies)
{
    commitFile(repo(), ".gitignore", "ignored.txt\n");
    commitFile(repo(), "gone.txt", "old\n");
    commitFile(repo(), "folder/inside.txt", "old\n");
    const Task task = complete({"write committed.txt a", "commit The commit", "write README edited",
                                "write \"new é.txt\" b", "write ignored.txt c", "run rm -r gone.txt folder",
                                "write gone.txt/now-a-folder d", "write folder e"})
                          .task;
    const QString index = git({"ls-files", "--stage"}, task.checkout.directory) + git({"count-objects"});
    const Output diff = hostler({"task", "diff", task.id.text});
    EXPECT_THAT(diff.out,
                AllOf(has("The commit"), has("7 files changed"), has("6 files uncommitted"), Not(has("ignored.txt"))));
    EXPECT_EQ(git({"ls-files", "--stage"}, task.checkout.directory) + git({"count-objects"}), index);

    const Output applied = finish(*start("git", {"apply", "--index"}), diff.out.toUtf8());
    ASSERT_EQ(applied.exitCode, 0) << applied.errors.toStdString();
    git({"add", "--all"}, task.checkout.directory);
    EXPECT_EQ(git({"write-tree"}), git({"write-tree"}, task.checkout.directory));
}

TEST_F(Work, DiffSeesAnEditOfTheSameSizeMadeRightAfterTheCheckout)
{
    commitFile(repo(), "word.txt", "aaaa\n");
    EXPECT_THAT(ok({"task", "diff", taskThat({"write word.txt bbbb"})}), has("+bbbb"));
}

TEST_F(Work, ApplyFastForwardsWithUncommittedWorkAndKeepsTheUsersOwnEdits)
{
    const QString task = taskThat({"write a.txt a", "commit First", "write b.txt b"});
    writeFile(repo() + "/README", "the user's edit\n");
    EXPECT_THAT(ok({"task", "apply", task}),
                AllOf(has("fast-forward"), has("1 file that the agent had not committed")));
    EXPECT_EQ(git({"ls-tree", "--name-only", "HEAD"}), "README\na.txt\nb.txt");
    EXPECT_EQ(git({"status", "--short"}), "M README");
    EXPECT_THAT(ok({"task", "apply", task}), has("already has this work"));
    ok({"task", "discard", task});
}

TEST_F(Work, ApplyMergesWhenTheBranchHasMovedOn)
{
    const QString task = taskThat({"write a.txt a", "commit First"});
    commitFile(repo(), "other.txt", "other\n");
    EXPECT_THAT(ok({"task", "apply", task}), has("merge commit"));
    EXPECT_EQ(git({"ls-files"}), "README\na.txt\nother.txt");
    EXPECT_EQ(git({"status", "--short"}), "");
}

TEST_F(Work, ApplyBringsOnlyTheTasksChangeFromAnotherBase)
{
    git({"switch", "--quiet", "--create", "experiment"});
    commitFile(repo(), "experiment.txt", "not wanted\n");
    const QString task = taskThat({"write a.txt a", "commit First"});
    git({"switch", "--quiet", "main"});
    ok({"task", "apply", task});
    EXPECT_EQ(git({"ls-files"}), "README\na.txt");
    EXPECT_THAT(ok({"task", "apply", task}), has("already has this work"));
}

TEST_F(Work, ApplyChangesNothingOnAConflict)
{
    const QString task = taskThat({"write a.txt a", "write README the agent's"});
    commitFile(repo(), "README", "the user's\n");
    expectApplyChangesNothing(task, "conflicts with main in README");
}

TEST_F(Work, ApplyOverwritesNoEditedUntrackedOrIgnoredFile)
{
    const QString task = taskThat({"write README changed", "write .env agent", "commit Work"});
    writeFile(repo() + "/README", "the user's edit\n");
    expectApplyChangesNothing(task, "README");
    git({"restore", "README"});
    writeFile(repo() + "/.env", "the user's\n");
    expectApplyChangesNothing(task, ".env");
    writeFile(repo() + "/.git/info/exclude", ".env\n");
    expectApplyChangesNothing(task, ".env");
    EXPECT_EQ(contentOf(repo() + "/.env"), "the user's\n");
}

TEST_F(Work, ApplyPutsEverythingBackWhenAFilterFailsHalfway)
{
    commitFile(repo(), ".gitattributes", "z.bin filter=download\n");
    commitFile(repo(), "z.bin", "old\n");
    const QString task = taskThat({"write README new", "write added/a.txt new", "write z.bin new", "commit Work"});
    git({"config", "filter.download.required", "true"});
    git({"config", "filter.download.clean", "cat"});
    git({"config", "filter.download.smudge", "false"});
    expectApplyChangesNothing(task, "smudge");
    git({"config", "filter.download.smudge", "cat"});
    ok({"task", "apply", task});
}

TEST_F(Work, ApplyGoesOnToItsEndWhenTheEngineIsKilled)
{
    commitFile(repo(), ".gitattributes", "*.bin filter=slow\n");
    const QString task = taskThat({"write a.bin a", "write b.bin b", "commit Work"});
    git({"config", "filter.slow.smudge", fill("touch %1; sleep 1; echo slow >&2; cat", path("agent/smudging"))});
    const auto apply = start("hostler", {"task", "apply", task});
    await("the checkout", [&] { return QFile::exists(path("agent/smudging")); });
    killEngine();
    await("the branch", [&] { return git({"log", "-1", "--format=%s"}) == u"Work"; });
    EXPECT_EQ(git({"status", "--short"}), "");
}

TEST_F(Work, ApplyRefusesAWorktreeWithConflictsOrOffItsBranch)
{
    const Task conflicted = complete({"write README agent", "commit Work"}).task;
    commitFile(repo(), "README", "user\n");
    finish(*start("git", {"rebase", "main"}, conflicted.checkout.directory));
    expectApplyChangesNothing(conflicted.id.text, "middle of a merge or rebase");

    const Output left =
        hostler({"run", script({"write a.txt a", "commit Work", "run git switch --quiet --detach main"})});
    EXPECT_THAT(left.out, has("lacks commits"));
    expectApplyChangesNothing(left.out.section("Task ", 1).left(6), "lacks commits");
}

TEST_F(Work, OnAnotherBaseApplyWorksAgainAfterAReplyAndAfterAMerge)
{
    git({"switch", "--quiet", "--create", "experiment"});
    commitFile(repo(), "experiment.txt", "not wanted\n");
    const QString task = taskThat({"write a.txt first"});
    git({"switch", "--quiet", "main"});
    ok({"task", "apply", task});
    ok({"task", "reply", task, script({"write a.txt second", "commit Second"})});
    ok({"task", "apply", task});

    ok({"task", "reply", task, script({"write README agent", "commit Third"})});
    commitFile(repo(), "README", "user\n");
    expectApplyChangesNothing(task, "ask the agent to merge main");
    ok({"task", "reply", task, script({"run git merge --quiet --no-edit -X ours main"})});
    ok({"task", "apply", task});
    EXPECT_EQ(git({"ls-files"}) + contentOf(repo() + "/README") + contentOf(repo() + "/a.txt"),
              "README\na.txtagent\nsecond\n");
    ok({"task", "discard", task});
}

TEST_F(Work, ApplyDeliversWhatDiffShowedWhenTheAgentRewroteTheBase)
{
    commitFile(repo(), "old.txt", "old\n");
    ok({"task", "apply", taskThat({"run git mv old.txt new.txt", "run git commit --quiet --amend --no-edit"})});
    EXPECT_EQ(git({"ls-files"}), "README\nnew.txt");
}

TEST_F(Work, DiffLeavesOutWhatTheAgentMergedFromTheUsersBranch)
{
    const QString task = taskThat({"write a.txt a", "commit Work"});
    commitFile(repo(), "users.txt", "user\n");
    ok({"task", "reply", task, script({"run git merge --quiet --no-edit main"})});
    EXPECT_THAT(ok({"task", "diff", task}), AllOf(has("1 file changed"), Not(has("users.txt"))));
}

TEST_F(Work, ApplyGoesToTheCheckoutThatTheUserStandsIn)
{
    git({"worktree", "add", "--quiet", "-b", "side", path("side")});
    const QString task =
        awaitEnd(ok({"run", "--detach", "--repo", path("side"), script({"write a.txt a"})})).task.id.text;
    git({"worktree", "remove", path("side")});
    EXPECT_THAT(ok({"task", "apply", task}), has("Applied to main"));
    EXPECT_THAT(ok({"task", "discard", task}), has("and the branch"));
}

TEST_F(Work, TheAgentsFilesGetTheCallersPermissionsNotTheEngines)
{
    ASSERT_EQ(finish(*start("sh", {"-c", "umask 077; exec \"$0\" daemon start", siblingProgram("hostler")})).exitCode,
              0);
    const Output run =
        finish(*start("sh", {"-c", "umask 022; exec \"$0\" run --json 'do write a.txt a'", siblingProgram("hostler")}));
    EXPECT_TRUE(QFile::permissions(run.json()["directory"].toString() + "/a.txt") & QFile::ReadOther);
}

TEST_F(Work, DiscardKeepsTheLastWayToCommitsOfAnotherTaskOrADeletedFolder)
{
    const Task first = complete({"write a.txt a", "commit Work"}).task;
    const Task second =
        awaitEnd(ok({"run", "--detach", "--base", first.checkout.branch, script({"say nothing"})})).task;
    ok({"task", "discard", first.id.text});
    expectError({"task", "discard", second.id.text}, 1, {"1 commit"});

    const Task detached = complete({"run git switch --quiet --detach", "write b.txt kept", "commit Detached"}).task;
    must(removeAll(detached.checkout.directory));
    expectError({"task", "discard", detached.id.text}, 1, {"1 commit"});
    EXPECT_THAT(ok({"task", "reply", detached.id.text, script({"run cat b.txt"})}), has("kept"));
}

TEST_F(Work, ApplyNeedsABranch)
{
    const QString task = taskThat({"write a.txt a"});
    git({"switch", "--quiet", "--detach"});
    expectApplyChangesNothing(task, "not on a branch");
}

TEST_F(Work, DiscardSaysWhatWouldBeLostAndRemovesNothing)
{
    const std::map<QString, QStringList> losses{
        {"1 commit that no other branch has", {"write a.txt a", "commit Work"}},
        {"uncommitted changes to untracked.txt", {"write untracked.txt a"}},
        {"would lose 1 commit", {"run git switch --quiet --detach", "write b.txt b", "commit Detached"}},
        {"inside cloned", {"run git init --quiet cloned", "write cloned/a.txt a"}},
    };
    for (const auto &[loss, steps] : losses) {
        const Task task = complete(steps).task;
        expectError({"task", "discard", task.id.text}, 1, {loss, "--force"});
        EXPECT_TRUE(QFile::exists(task.checkout.directory + "/README"));
    }
}

TEST_F(Work, ARefusedDiscardLeavesTheRunGoing)
{
    const QString task = submit({"write a.txt a", "mark working", "wait go"});
    awaitRecords("working");
    expectError({"task", "discard", task}, 1, {"a.txt"});
    open("go");
    EXPECT_EQ(awaitEnd(task).task.state, TaskState::Succeeded);
}

TEST_F(Work, DiscardFollowsNoLinkAndKeepsWhatIsNotTheWorktree)
{
    writeFile(path("precious/file.txt"), "keep\n");
    const Task task = complete({"run ln -s " + path("precious") + " link", "write ../beside.txt keep"}).task;
    ok({"task", "discard", task.id.text, "--force"});
    EXPECT_EQ(contentOf(path("precious/file.txt")), "keep\n");
    EXPECT_EQ(QDir(QFileInfo(task.checkout.directory).path())
                  .entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
              QStringList("beside.txt"));
    EXPECT_TRUE(show(task.id.text).task.discarded);
}

} // namespace
} // namespace hostler::test
