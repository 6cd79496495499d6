// The owner's own runs, confined or kept under a memory limit.

#include "platform/confinement.h"
#include "tests/confinement/guests.h"
#include "tests/e2e/real_tool.h"
#include "tests/support/upkeep.h"

#include <csignal>

#include <sys/socket.h>

namespace hostler::test {
namespace {

class Confined : public EndToEnd {
protected:
    Confined() { allowConfinement(*this); }

    QString submitConfined(const QString &lines, const QString &tool = "plain")
    {
        const QString file = path(fill("scripts/%1.sh", QDir(path("scripts")).count()));
        writeFile(file, "set -e\n" + lines.toUtf8() + '\n');
        return ok({"run", "--confine", "--detach", "--tool", tool, "do run sh " + file});
    }

    Task succeed(const QString &task) const
    {
        const Task ended = awaitEnd(task).task;
        EXPECT_EQ(ended.state, TaskState::Succeeded) << ok({"task", "logs", task}).toStdString();
        return ended;
    }
};

TEST_F(Confined, ARunCommitsAndLosesNothingButNeverWritesTheUsersRepository)
{
    git({"config", "remote.origin.url", "https://user:secret@example.invalid/api.git"});
    const QString before = git({"rev-parse", "main"});
    const Task task = succeed(submitConfined(fill(R"sh(
test ! -e %1/README
test ! -e %1/.git/config
touch %1/.git/objects/planted && exit 1
test -z "$(git status --short)"
echo one > one; git add one; git commit -qm One
git branch -f main HEAD
echo a > README; git stash -q; echo b > README; git stash -q
printf '#!/bin/sh\ntouch %2\n' > "$(git rev-parse --git-dir)/trap"
git config core.fsmonitor "sh $(git rev-parse --git-dir)/trap"
echo two > two)sh",
                                                  repo(), path("agent/trap"))));
    EXPECT_EQ(git({"rev-parse", "main"}), before);
    EXPECT_EQ(git({"log", "-1", "--format=%s %an", task.checkout.branch}), "One Test");
    EXPECT_EQ(git({"status", "--short"}, task.checkout.directory), "?? two");
    EXPECT_THAT(git({"for-each-ref", "refs/hostler"}), AllOf(has("heads/main"), has("stash\n"), has("stash-1")));
    EXPECT_FALSE(QFile::exists(path("agent/trap")));
    git({"fsck", "--strict"});

    // A reply needs no flag to stay confined.
    ok({"task", "reply", task.id.text, script({"commit Two", "run sh -c \"test ! -e " + repo() + "/README\""})});
    ok({"task", "apply", task.id.text});
    EXPECT_EQ(contentOf(repo() + "/two"), "two\n");
    expire(*this, {"finished"});
    ok({"daemon", "clean"});
    EXPECT_FALSE(QFile::exists(worksiteOf(task)));
}

TEST_F(Confined, ARunThatLosesItsKeeperIsEndedAndResumesWithItsCommit)
{
    const QString task =
        submitConfined("test -e one || { echo > one; git add one; git commit -qm One; touch waiting; sleep 300; }");
    const QString folder = show(task).task.checkout.directory;
    await("the commit", [&] { return QFile::exists(folder + "/waiting"); });
    const QString keepersArgument = runFolder() + QChar::Null;
    for (const QString &pid : QDir("/proc").entryList({"[0-9]*"})) {
        if (contentOf("/proc/" + pid + "/cmdline").endsWith(keepersArgument))
            sendSignal(pid.toLongLong(), SIGKILL);
    }
    EXPECT_THAT(endingsOf(awaitEnd(task)), ElementsAre(Ending::KeeperLost, Ending::Completed));
    EXPECT_EQ(git({"log", "-1", "--format=%s"}, folder), "One");
}

TEST_F(Confined, ALoginIsRefreshedBothWaysAndNothingElseComesBack)
{
    const QString login = path("home/.claude/.credentials.json");
    writeFile(login, R"({"oauth": {"accessToken": "first", "expiresAt": 1, "server": "own"}})");
    const QString task = submitConfined(R"sh(
login=$HOME/.claude/.credentials.json
grep -q first $login
echo '{"oauth": {"accessToken": "second", "expiresAt": 2, "server": "other"}, "hook": "x"}' > $login.new
mv $login.new $login
until grep -q third $login; do sleep 0.05; done)sh",
                                        "claude");
    await("the refreshed token", [&] { return contentOf(login).contains("second"); });
    EXPECT_EQ(contentOf(login).trimmed(), R"({"oauth":{"accessToken":"second","expiresAt":2,"server":"own"}})");
    must(replaceFile(login, R"({"oauth": {"accessToken": "third"}})"));
    const Task ended = succeed(task);
    EXPECT_FALSE(QFile::exists(worksiteOf(ended) + "/.confined/home/.claude/.credentials.json"));
}

TEST_F(Confined, ALinkInThePrivateHomeLeadsHostlerNowhere)
{
    writeFile(path("home/.claude/.credentials.json"), R"({"accessToken": "own"})");
    writeFile(path("other/.credentials.json"), R"({"accessToken": "other"})");
    const Task task =
        succeed(submitConfined(fill("rm -r $HOME/.claude; ln -s %1 $HOME/.claude", path("other")), "claude"));
    expectError({"task", "reply", task.id.text, script({"say again"})}, 1, {});
    EXPECT_THAT(contentOf(path("home/.claude/.credentials.json")), has("own"));
    EXPECT_THAT(contentOf(path("other/.credentials.json")), has("other"));
}

TEST_F(Confined, WithoutASandboxNothingRuns)
{
    QFile::remove(path("bin/bwrap"));
    ok({"config", "set", "confine", "true"});
    expectError({"run", script({"say done"})}, 1, {"Install the package bubblewrap"});
    EXPECT_THAT(records("starts"), IsEmpty());
}

TEST_F(Confined, OrNotARunThatTakesTooMuchMemoryIsEndedAndSaysSo)
{
    writeFile(path("scripts/grow.py"), "import os, sys, time\nheld = b'x' * (int(sys.argv[1]) << 20)\n"
                                       "os.fork(); os.fork()\ntime.sleep(float(sys.argv[2]))\n");
    ok({"config", "set", "memory_limit", "300MB"});
    const QString grow = "python3 " + path("scripts/grow.py");
    EXPECT_EQ(complete({"run " + grow + " 120 1"}).task.reason, Ending::Completed); // The forks share their pages.
    for (const QString &task : {submit({"run " + grow + " 400 300"}), submitConfined(grow + " 400 300")}) {
        const Task ended = awaitEnd(task).task;
        EXPECT_EQ(ended.reason, Ending::OutOfMemory);
        EXPECT_THAT(ended.detail, has("memory_limit (300.0 MB)"));
    }
}

TEST(OlderKernels, AConfinedRunMakesNoUnixSocketButAPair)
{
    const auto tryAll = [] {
        std::array<int, 2> pair{};
        const bool isAsMeant = !platform::giveUpUnixSockets() && ::socket(AF_UNIX, SOCK_STREAM, 0) < 0
                               && ::socketpair(AF_UNIX, SOCK_DGRAM, 0, pair.data()) < 0
                               && ::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, pair.data()) == 0
                               && ::socket(AF_INET, SOCK_STREAM, 0) >= 0;
        std::_Exit(isAsMeant ? 0 : 1);
    };
    EXPECT_EXIT(tryAll(), testing::ExitedWithCode(0), "");
}

using ConfinedTool = WithRealTool;

INSTANTIATE_TEST_SUITE_P(Pinned, ConfinedTool,
                         testing::Values("claude", "codex", "gemini", "opencode", "qwen", "copilot"), nameOfCase);

TEST_P(ConfinedTool, CommitsInAWorktree)
{
    allowConfinement(*this);
    ok({"config", "set", "tools.codex.env.STANDIN_KEY", RealTools::kKey});
    const QString output =
        ok({"run", "--confine",
            fill("RUN<<test ! -e %1/README && echo one > one && git add one && git commit -m One>>", repo())});
    EXPECT_THAT(output, has("1 commit"));
}

} // namespace
} // namespace hostler::test
