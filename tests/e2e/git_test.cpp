// Each task has a worktree of its own, and the user's checkout is never touched.

#include "core/files.h"
#include "tests/support/testing.h"

namespace hostler::test {
namespace {

class Worktrees : public EndToEnd {
protected:
    void addSubmodule(const QString &parent, const QString &source, const QString &name) const
    {
        git({"-c", "protocol.file.allow=always", "submodule", "--quiet", "add", source, name}, parent);
        git({"-c", "protocol.file.allow=always", "submodule", "--quiet", "update", "--init", "--recursive"}, parent);
        git({"commit", "--quiet", "--message", "Add " + name}, parent);
    }
};

TEST_F(Worktrees, RetryFindsTheEditTheNewFileAndTheCommitOfAFailedRun)
{
    const Task failed =
        complete({"@1 write committed.txt a", "@1 commit First", "@1 write README edited", "@1 write new.txt b",
                  "@1 exit 1", "@2 run git status --short --branch", "@2 run git log -1 --format=%s"})
            .task;
    ASSERT_EQ(failed.state, TaskState::Failed);
    ok({"task", "retry", failed.id.text});
    EXPECT_EQ(show(failed.id.text).output, fill("## %1\n M README\n?? new.txt\nFirst", failed.checkout.branch));
}

TEST_F(Worktrees, TenAtOnceTwentyTimesOverLeaveNoFailureAndNoStrayBranch)
{
    QStringList branches{"main"};
    for (int round = 0; round < 20; ++round) {
        std::vector<std::unique_ptr<QProcess>> runs(10);
        for (auto &run : runs)
            run = start("hostler", {"run", "--json", script({"write file.txt text", "commit Work"})});
        for (const auto &run : runs) {
            const Output output = finish(*run);
            ASSERT_EQ(output.exitCode, 0) << (output.out + output.errors).toStdString();
            branches << output.json()["branch"].toString();
        }
    }
    branches.sort();
    EXPECT_EQ(git({"branch", "--format=%(refname:short)"}).split(u'\n'), branches);
    EXPECT_THAT(git({"worktree", "list"}).split(u'\n'), SizeIs(201));
}

TEST_F(Worktrees, AddingEverythingCommitsNoneOfOurFiles)
{
    for (const char *tool : {"plain", "claude", "codex"}) {
        const Checkout checkout = complete({"write own.txt text", "commit Work"}, tool).task.checkout;
        EXPECT_EQ(git({"diff", "--name-only", "main", checkout.branch}), "own.txt");
        EXPECT_EQ(git({"status", "--short", "--ignored"}, checkout.directory), "");
    }
}

TEST_F(Worktrees, DiscardingOneOfThreeInMidRunLeavesTheOthersAndTheRepositoryWhole)
{
    QStringList tasks;
    while (tasks.size() < 3)
        tasks << submit({"write file.txt text", "mark working", "wait go", "commit Work"});
    awaitRecords("working", 3);
    const Checkout discarded = show(tasks[1]).task.checkout;
    ok({"task", "discard", tasks[1], "--force"});
    open("go");

    for (const QString &task : {tasks[0], tasks[2]})
        EXPECT_EQ(git({"log", "-1", "--format=%s", awaitEnd(task).task.checkout.branch}), "Work");
    const Output fsck = finish(*start("git", {"fsck", "--full", "--no-progress"}));
    EXPECT_EQ(std::tuple(fsck.exitCode, fsck.out, fsck.errors), std::tuple(0, QString(), QString()));
    EXPECT_EQ(show(tasks[1]).task.state, TaskState::Cancelled);
    EXPECT_FALSE(QFile::exists(QFileInfo(discarded.directory).path()));
    EXPECT_THAT(git({"branch"}) + git({"worktree", "list"}), Not(has(tasks[1])));
}

TEST_F(Worktrees, TheUsersCheckoutIsNotTouchedEvenFromInsideAGitHook)
{
    writeFile(repo() + "/README", "the user's edit\n");
    writeFile(repo() + "/staged.txt", "staged\n");
    git({"add", "staged.txt"});
    const auto state = [&] {
        return QByteArrayList{must(readFile(repo() + "/.git/index")), must(readFile(repo() + "/.git/config")),
                              must(readFile(repo() + "/.git/refs/heads/main")), must(readFile(repo() + "/README"))};
    };
    const QByteArrayList before = state();
    environment.set("GIT_DIR", repo() + "/.git");
    environment.set("GIT_INDEX_FILE", repo() + "/.git/index");
    EXPECT_THAT(ok({"run", script({"run cat README", "write README changed", "commit Work"})}), has("one\ntwo\nthree"));
    EXPECT_EQ(state(), before);
}

TEST_F(Worktrees, StartFromTheBaseAsItWasWhenTheTaskWasQueued)
{
    git({"tag", "--annotate", "--message=First", "v1"});
    commitFile(repo(), "README", "second\n");
    ok({"daemon", "pause"});
    const QString fromTag = ok({"run", "--detach", "--base", "v1", script({"run cat README"})});
    const QString fromHead = submit({"run cat README"});
    commitFile(repo(), "README", "third\n");
    ok({"daemon", "resume"});
    EXPECT_EQ(awaitEnd(fromTag).output, "one\ntwo\nthree");
    EXPECT_EQ(awaitEnd(fromHead).output, "second");
}

TEST_F(Worktrees, ComeFromASubfolderWithAnOddNameBesideABranchNamedHostler)
{
    const QString odd = path("my répo's $(x) -f");
    makeRepository(odd);
    commitFile(odd, "deep/file", "text\n");
    git({"branch", "hostler"}, odd);
    const Task task = awaitEnd(ok({"run", "--detach", "--repo", odd + "/deep", script({"run cat deep/file"})})).task;
    EXPECT_EQ(task.state, TaskState::Succeeded) << task.detail.toStdString();
    EXPECT_EQ(task.checkout.repository, odd);
}

TEST_F(Worktrees, HaveNestedSubmodulesWithTheUsersUnpushedCommits)
{
    makeRepository(path("inner"));
    makeRepository(path("library"));
    addSubmodule(path("library"), path("inner"), "inner");
    addSubmodule(repo(), path("library"), "vendor/lib");
    commitFile(repo() + "/vendor/lib", "local.txt", "not pushed\n");
    git({"commit", "--quiet", "--all", "--message", "Move the library"});
    const QString config = contentOf(repo() + "/.git/config");

    const TaskDetails ended = complete(
        {"run cat vendor/lib/local.txt vendor/lib/inner/README", "run git -C vendor/lib remote get-url origin"});
    EXPECT_EQ(ended.output, "not pushed\none\ntwo\nthree\n" + path("library")) << ended.task.detail.toStdString();
    EXPECT_EQ(contentOf(repo() + "/.git/config"), config);
    ok({"task", "discard", ended.task.id.text});
    EXPECT_EQ(git({"status", "--short"}), "");
}

TEST_F(Worktrees, FetchASubmoduleThatTheUserLacksOrSayWhyNot)
{
    makeRepository(path("library"));
    addSubmodule(repo(), path("library"), "lib");
    git({"submodule", "--quiet", "deinit", "lib"});
    EXPECT_THAT(hostler({"run", script({"say done"})}).errors, has("The submodule lib is left empty"));

    git({"config", "--global", "protocol.file.allow", "always"});
    EXPECT_EQ(complete({"run cat lib/README"}).output, "one\ntwo\nthree");
    EXPECT_THAT(contentOf(repo() + "/.git/config"), Not(has("submodule")));
}

TEST_F(Worktrees, WorkInsideASubmoduleIsNeitherLeftBehindNorDiscardedUnasked)
{
    makeRepository(path("library"));
    addSubmodule(repo(), path("library"), "lib");
    const QString task =
        complete({"write lib/new.txt text", "run git -C lib add -A", "run git -C lib commit -qm Inner", "commit Outer"})
            .task.id.text;
    EXPECT_THAT(ok({"task", "diff", task}), has("a repository of its own"));
    expectError({"task", "apply", task}, 1, {"Nothing was changed", "lib in"});
    must(removeAll(show(task).task.checkout.directory));
    expectError({"task", "discard", task}, 1, {"a submodule"});
    EXPECT_THAT(ok({"task", "reply", task, script({"run git -C lib log -1 --format=%s"})}), has("Inner"));
    expectError({"task", "discard", task}, 1, {"unpushed work inside lib"});
}

TEST_F(Worktrees, HaveTheContentOfLfsFilesAndShowNoFalseChange)
{
    git({"lfs", "install"});
    commitFile(repo(), ".gitattributes", "*.bin filter=lfs diff=lfs merge=lfs -text\n");
    commitFile(repo(), "large.bin", "the real content\n");
    ASSERT_THAT(git({"show", "HEAD:large.bin"}), has("oid sha256"));

    const TaskDetails ended = complete({"run cat large.bin", "run touch large.bin", "write new.bin more content"});
    EXPECT_EQ(ended.output, "the real content") << ended.task.detail.toStdString();
    EXPECT_THAT(ok({"task", "diff", ended.task.id.text}), AllOf(has("1 file changed"), Not(has("large.bin"))));
    ok({"task", "apply", ended.task.id.text});
    EXPECT_EQ(contentOf(repo() + "/new.bin"), "more content\n");
    EXPECT_THAT(git({"show", "HEAD:new.bin"}), has("oid sha256"));
}

TEST_F(Worktrees, OfShallowAndSparseClonesShowOnlyTheTasksChanges)
{
    commitFile(repo(), "wanted/a.txt", "a\n");
    commitFile(repo(), "unwanted/b.txt", "b\n");
    git({"clone", "--quiet", "--depth=1", "--sparse", "file://" + repo(), path("clone")});
    git({"sparse-checkout", "set", "--sparse-index", "wanted"}, path("clone"));
    const QString output = ok({"run", "--repo", path("clone"),
                               script({"write wanted/a.txt changed", "commit Work", "write wanted/c.txt c"})});
    EXPECT_THAT(output, AllOf(has("2 files changed, +2 -1, 1 commit"), Not(has("unwanted"))));
}

TEST_F(Worktrees, AreMadeAgainWhenTheEngineDiedInTheMiddleOfTheCheckout)
{
    commitFile(repo(), ".gitattributes", "slow.txt filter=slow\n");
    commitFile(repo(), "slow.txt", "text\n");
    const QString waitForGate =
        fill("touch %1/smudging; while ! test -e %1/go; do sleep 0.05; done; cat", path("agent"));
    git({"config", "filter.slow.smudge", waitForGate});
    const QString task = submit({"run cat slow.txt", "run git status --short"});
    await("the checkout", [&] { return QFile::exists(path("agent/smudging")); });
    killEngine();
    await("a second run", [&] { return show(task).runs.size() == 2; });
    open("go");
    EXPECT_EQ(awaitEnd(task).output, "text");
}

TEST_F(Worktrees, OurGitCallsRunNothingThatTheAgentPlanted)
{
    const QString plant = "touch " + path("agent/planted") + "; cat";
    writeFile(repo() + "/.git/hooks/post-checkout", "#!/bin/sh\n" + plant.toUtf8());
    for (const char *hook : {"post-merge", "reference-transaction", "post-index-change"})
        QFile::link("post-checkout", repo() + "/.git/hooks/" + hook);
    QFile::setPermissions(repo() + "/.git/hooks/post-checkout", QFile::ReadOwner | QFile::ExeOwner);
    const Task task = complete({"write .gitattributes * filter=planted", "write file.txt text"}).task;

    // What a sandboxed agent can write: the worktree's own git folder, and repositories inside the worktree.
    const QString nested = task.checkout.directory + "/nested";
    makeRepository(nested);
    git({"config", "filter.planted.clean", plant}, nested);
    git({"config", "core.fsmonitor", plant}, nested);
    writeFile(nested + "/.gitattributes", "* filter=planted\n");
    writeFile(nested + "/README", "one\ntwo\nTHREE\n");
    writeFile(repo() + "/.git/worktrees/project/commondir", nested.toUtf8() + "/.git\n");
    for (const char *command : {"diff", "apply", "discard"})
        hostler({"task", command, task.id.text});
    EXPECT_FALSE(QFile::exists(path("agent/planted")));

    writeFile(repo() + "/.git/worktrees/project/commondir", "../..\n");
    must(removeAll(nested));
    ok({"task", "apply", task.id.text});
    ok({"task", "discard", task.id.text});
    EXPECT_FALSE(QFile::exists(path("agent/planted")));
}

} // namespace
} // namespace hostler::test
