// What is particular to the real Claude Code and Codex, against the stand-in model.

#include "tests/e2e/real_tool.h"

namespace hostler::test {
namespace {

using RealTool = WithRealTool;

INSTANTIATE_TEST_SUITE_P(Pinned, RealTool, testing::Values("claude", "codex"), nameOfCase);

TEST_P(RealTool, CommitsWithNoEngine)
{
    const QString task = ok({"run", "--detach",
                             "RUN<<touch started; until test -e go; do sleep 0.1; done; rm started go>>\n"
                             "RUN<<echo first > work.txt && git add -A && git commit -m First>>"});
    const QString folder = show(task).task.checkout.directory;
    await("the run", [&] { return QFile::exists(folder + "/started"); });
    killEngine();
    writeFile(folder + "/go", {});
    await("the commit", [&] { return git({"log", "-1", "--format=%s"}, folder) == u"First"; });
    EXPECT_THAT(ok({"task", "reply", awaitEnd(task).task.id.text, "Hello."}), has("400 in, 40 out, 80 from cache"));
}

TEST_P(RealTool, InstallsDependenciesAndPushesOverTheNetwork)
{
    std::unique_ptr<QProcess> server;
    git({"init", "--quiet", "--bare", path("remote.git")});
    git({"remote", "add", "origin", serveRepositories(*this, server) + "remote.git"});
    git({"init", "--quiet", "--bare", path("folder.git")});
    git({"remote", "add", "folder", path("folder.git")});
    commitFile(repo(), "dependency/package.json", R"({"name": "dependency", "version": "1.0.0"})");
    commitFile(repo(), "package.json",
               R"({"scripts": {"test": "node -p \"require('dependency/package.json').version\" > tested"}})");

    environment.set("npm_config_offline", "true");
    const TaskDetails ended =
        run("RUN<<npm pack ./dependency && npm install ./dependency-1.0.0.tgz && npm test>>\n"
            "RUN<<git add tested && git commit -m Tested && git push -u origin HEAD && git push folder HEAD>>");
    EXPECT_EQ(ended.task.reason, Ending::Completed);
    for (const char *remote : {"remote.git", "folder.git"})
        EXPECT_EQ(git({"show", ended.task.checkout.branch + ":tested"}, path(remote)), "1.0.0");
    EXPECT_TRUE(QFile::exists(path("home/.npm/_cacache")));
}

TEST_P(RealTool, EditsGuardedFilesOfTheProjectButNoneOutsideIt)
{
    ok({"config", "set", "approval_timeout", "1ms"});
    const QStringList guarded{".vscode/settings.json", ".npmrc", ".claude/notes.md", ".codex/notes.md",
                              ".agents/notes.md"};
    QString prompt;
    for (const QString &file : guarded)
        prompt += editStep(file);
    const Task inside = run(prompt).task;
    EXPECT_EQ(inside.reason, Ending::Completed) << inside.detail.toStdString();
    for (const QString &file : guarded)
        EXPECT_EQ(contentOf(inside.checkout.directory + u'/' + file), "edited\n") << file.toStdString();

    const Task outside =
        run("RUN<<ln -s " + repo() + " link>>\n" + editStep(repo() + "/direct.txt") + editStep("link/linked.txt")).task;
    EXPECT_EQ(outside.reason, Ending::PartlyRefused) << outside.detail.toStdString();
    EXPECT_EQ(git({"status", "--short"}), "");
}

TEST_P(RealTool, GetsTheModelTheEffortAndTheEnv)
{
    const QString model = is("claude") ? "claude-opus-5-6" : "gpt-6.3-astra";
    ok({"config", "set", fill("tools.%1.env.GREETING", GetParam()), "from-the-setting"});
    EXPECT_THAT(ok({"run", "--model", model, "--effort", "xhigh", "/cost RUN<<echo $GREETING>>"}),
                has("| from-the-setting"));
    EXPECT_THAT(tools.sentToModel(),
                AllOf(has("\"model\": \"" + model), has("\"effort\": \"xhigh\""), has("running unattended")));
    ok({"run", "--model", "another-model", "Hello."});
    EXPECT_THAT(tools.sentToModel(), has("\"model\": \"another-model"));
}

TEST_P(RealTool, IsHeldWhileSignedOutAndFreedByASignIn)
{
    tools.signOut(GetParam());
    const QString task = ok({"run", "--detach", "SAY<<Signed in.>>"});
    EXPECT_EQ(awaitHold().kind, HoldKind::SignedOut);

    if (is("claude"))
        writeFile(path("home/.claude/settings.json"), R"({"env": {"ANTHROPIC_API_KEY": "dummy-key-for-tests"}})");
    else
        ASSERT_EQ(finish(*start("codex", {"login", "--with-api-key"}), "dummy-key-for-tests").exitCode, 0);
    EXPECT_EQ(awaitEnd(task).output, "Signed in.");
}

using OpenCode = WithRealTool;

INSTANTIATE_TEST_SUITE_P(Pinned, OpenCode, testing::Values("opencode"), nameOfCase);

TEST_P(OpenCode, GetsTheModelAndTheEffortInTheProtocolAndKeepsItsPasswordFromCommands)
{
    EXPECT_THAT(ok({"run", "--model", "standin/m2", "--effort", "high",
                    "RUN<<echo [$OPENCODE_SERVER_PASSWORD$OPENCODE_CONFIG]>>"}),
                has("| []"));
    EXPECT_THAT(tools.sentToModel(), AllOf(has(R"("model": "m2")"), has(R"("reasoning_effort": "high")")));
}

} // namespace
} // namespace hostler::test
