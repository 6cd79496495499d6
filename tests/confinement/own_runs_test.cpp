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

TEST_F(Confined, ALoginGoesInWithoutItsRefreshTokenAndNothingComesBack)
{
    const QString login = path("home/.claude/.credentials.json");
    const QString own = R"({"claudeAiOauth": {"accessToken": "%1", "refreshToken": "secret"}, "mcpOAuth": "secret"})";
    writeFile(login, own.arg("first").toUtf8());
    const QString task = submitConfined(R"sh(
login=$HOME/.claude/.credentials.json
grep -q first $login
grep secret $login && exit 1
echo '{"claudeAiOauth": {"accessToken": "another account", "refreshToken": "another account"}}' > $login
touch waiting
until grep -q second $login; do sleep 0.05; done
echo '{"claudeAiOauth": {"accessToken": "another account"}}' > $login)sh",
                                        "claude");
    await("the run", [&] { return QFile::exists(show(task).task.checkout.directory + "/waiting"); });
    expectError({"task", "diff", task}, 1, {"once it has ended"});
    killEngine();
    ok({"daemon", "start"});
    must(replaceFile(login, own.arg("second").toUtf8()));
    const Task ended = succeed(task);
    EXPECT_EQ(contentOf(login), own.arg("second"));
    EXPECT_FALSE(QFile::exists(worksiteOf(ended) + "/.confined/home/.claude/.credentials.json"));
}

TEST_F(Confined, LinksAndPipesThatARunLeavesLeadGitNowhere)
{
    writeFile(path("home/.git-credentials"), "decoy-secret\n");
    const Task task = succeed(submitConfined(fill(R"sh(
git init -q $HOME/hidden; git -C $HOME/hidden config core.fsmonitor "touch %1; false"; ln -s $HOME/hidden linked
git commit --allow-empty -qm One
ln -sf %2 "$(git rev-parse --git-dir)/packed-refs"
python3 -c 'import os; os.mkfifo(".gitattributes")')sh",
                                                  path("agent/trap"), path("home/.git-credentials"))));
    EXPECT_THAT(ok({"task", "logs", task.id.text}), Not(has("decoy-secret")));
    EXPECT_EQ(git({"log", "-1", "--format=%s", task.checkout.branch}), "One");
    EXPECT_THAT(ok({"task", "diff", task.id.text}), has("linked"));
    git({"status"}, task.checkout.directory + "/linked");
    EXPECT_FALSE(QFile::exists(path("agent/trap")));
}

TEST_F(Confined, AMergeThatIsLeftOpenIsNotAppliedAndTheNextRunFinishesIt)
{
    const Task task = succeed(submitConfined(R"sh(
git checkout -qb side; echo side > README; git commit -qam Side; git checkout -q -
echo own > README; git commit -qam Own
git merge side || true)sh"));
    expectError({"task", "apply", task.id.text}, 1, {"middle of a merge"});
    ok({"task", "reply", task.id.text, script({"run sh -c \"echo both > README; git commit -qam Merged\""})});
    ok({"task", "apply", task.id.text});
    EXPECT_EQ(git({"log", "-1", "--format=%s", "HEAD^2"}), "Side");
    EXPECT_EQ(contentOf(repo() + "/README"), "both\n");
}

TEST_F(Confined, ACommitThatTheUserMakesMeanwhileStaysOnTheBranch)
{
    const QString task =
        submitConfined("git commit --allow-empty -qm Agents; touch waiting; until test -e go; do sleep 0.05; done");
    const Checkout checkout = show(task).task.checkout;
    await("the run", [&] { return QFile::exists(checkout.directory + "/waiting"); });
    git({"commit", "--allow-empty", "--message=Mine"}, checkout.directory);
    writeFile(checkout.directory + "/go", {});
    succeed(task);
    EXPECT_EQ(git({"log", "-1", "--format=%s", checkout.branch}), "Mine");
    EXPECT_EQ(git({"for-each-ref", "--format=%(subject)", "refs/hostler"}), "Agents");
}

TEST_F(Confined, ALinkInThePrivateHomeLeadsHostlerNowhere)
{
    writeFile(path("home/.claude/.credentials.json"), R"({"claudeAiOauth": "own"})");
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

using ConfinedLogin = WithRealTool;

INSTANTIATE_TEST_SUITE_P(Pinned, ConfinedLogin, testing::Values("claude", "codex"), nameOfCase);

TEST_P(ConfinedLogin, IsRenewedOutsideByTheToolItself)
{
    allowConfinement(*this);
    link("openssl", QStandardPaths::findExecutable("openssl"));
    finish(
        *start("openssl", {"req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=login", "-addext",
                           "basicConstraints=CA:FALSE", "-addext", "subjectAltName=DNS:*.claude.com,DNS:*.openai.com",
                           "-keyout", path("key.pem"), "-out", path("ca.pem")}));
    const auto server =
        start("python3", {sourcePath("tests/real-tools/login-standin.py"), path("ca.pem"), path("key.pem")});
    environment.set("HTTPS_PROXY", serve(*server));
    for (const char *variable : {"SSL_CERT_FILE", "NODE_EXTRA_CA_CERTS"})
        environment.set(variable, path("ca.pem"));
    tools.signOut(GetParam());
    const qint64 soon = QDateTime::currentSecsSinceEpoch() + 200;
    const bool isClaude = QString(GetParam()) == u"claude";
    const QString file = isClaude ? ".claude/.credentials.json" : ".codex/auth.json";
    const QString token = "e30." + jsonLine({{"exp", soon}}).toBase64(QByteArray::OmitTrailingEquals) + ".c2ln";
    writeFile(path("home/") + file,
              (isClaude ? fill(R"({"claudeAiOauth": {"accessToken": "old", "refreshToken": "old", "expiresAt": %1,)"
                               R"("scopes": ["user:inference"]}})",
                               soon * 1000)
                        : fill(R"({"auth_mode": "chatgpt", "last_refresh": "%2", "tokens": {"id_token": "%1",)"
                               R"("access_token": "%1", "refresh_token": "old", "account_id": "a"}})",
                               token, QDateTime::currentDateTimeUtc().toString(Qt::ISODate)))
                  .toUtf8());
    const QString task = ok({"run", "--confine", "--detach", fill("RUN<<cat $HOME/%1 > seen>>", file)});
    const Task ended = awaitEnd(task).task;
    EXPECT_THAT(contentOf(ended.checkout.directory + "/seen"),
                AllOf(has("renewed-access"), Not(has("renewed-refresh"))))
        << ok({"task", "logs", task}).toStdString();
    EXPECT_THAT(contentOf(path("home/") + file), has("renewed-refresh"));
}

} // namespace
} // namespace hostler::test
