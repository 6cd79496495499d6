// The real Claude Code and Codex, in the pinned versions that tests/run.sh installs, against the stand-in model.

#include "tests/support/real_tools.h"
#include "tests/support/testing.h"

namespace hostler::test {
namespace {

class RealTool : public EndToEndCase {
protected:
    RealTool()
        : EndToEndCase("/var/tmp")
    {
        ok({"config", "set", "default_tool", GetParam()});
    }

    bool isClaude() const { return QString(GetParam()) == u"claude"; }
    TaskDetails run(const QString &prompt) const { return awaitEnd(ok({"run", "--detach", prompt})); }

    QString editStep(const QString &file) const
    {
        if (isClaude())
            return fill("TOOL<<Write {\"file_path\": \"%1\", \"content\": \"edited\\n\"}>>\n", file);
        return fill("TOOL<<apply_patch \"*** Begin Patch\\n*** Add File: %1\\n+edited\\n*** End Patch\">>\n", file);
    }

    Hold awaitHold() const
    {
        await("a hold", [&] { return !status().holds.empty(); });
        return status().holds.at(0);
    }

    RealTools tools{*this};
};

INSTANTIATE_TEST_SUITE_P(Pinned, RealTool, testing::Values("claude", "codex"), nameOfCase);

TEST_P(RealTool, CommitsSurvivesAnEngineKillAndContinuesWithAReply)
{
    const auto follower =
        start("hostler", {"run", "--repo", ".",
                          "Remember the word marmalade.\n"
                          "RUN<<touch started; until test -e go; do sleep 0.1; done; rm started go>>\n"
                          "RUN<<echo first > work.txt && git add -A && git commit -m First>>\n"
                          "SAY<<Committed.>>"});
    await("the run",
          [&] { return !status().runs.empty() && QFile::exists(status().runs.at(0).directory + "/started"); });
    const LiveRun live = status().runs.at(0);
    // Killed too, or it would bring an engine back at once.
    follower->kill();
    killEngine();
    writeFile(live.directory + "/go", {});
    await("the commit, with no engine", [&] { return git({"log", "-1", "--format=%s"}, live.directory) == u"First"; });

    const TaskDetails first = awaitEnd(live.task.text);
    EXPECT_THAT(endingsOf(first), ElementsAre(Ending::Completed));
    EXPECT_EQ(first.output, "Committed.");
    EXPECT_EQ(git({"diff", "--name-only", "main", first.task.checkout.branch}), "work.txt");
    const Usage &usage = first.task.usage;
    EXPECT_EQ(std::tuple(usage.inputTokens, usage.cacheReadTokens, usage.outputTokens), std::tuple(300, 60, 30));

    QFile::remove(path("agent/model"));
    const QString output =
        ok({"task", "reply", live.task.text, "RUN<<echo second >> work.txt && git commit -am Second>>\nSAY<<Again.>>"});
    EXPECT_THAT(output, AllOf(has("git commit -am Second"), has("Again."), has("2 commits"),
                              has("500 in, 50 out, 100 from cache")));
    EXPECT_THAT(tools.sentToModel(), has("marmalade"));
    const TaskDetails second = show(live.task.text);
    EXPECT_EQ(second.task.session, first.task.session);
    EXPECT_THAT(endingsOf(second), ElementsAre(Ending::Completed, Ending::Completed));
    EXPECT_EQ(git({"status", "--short", "--branch"}), "## main");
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
    const QString model = isClaude() ? "claude-opus-5-6" : "gpt-6.3-astra";
    ok({"config", "set", fill("tools.%1.env.GREETING", GetParam()), "from-the-setting"});
    EXPECT_THAT(ok({"run", "--model", model, "--effort", "xhigh", "/cost RUN<<echo $GREETING>>"}),
                has("| from-the-setting"));
    EXPECT_THAT(tools.sentToModel(),
                AllOf(has("\"model\": \"" + model), has("\"effort\": \"xhigh\""), has("running unattended")));
    ok({"run", "--model", "another-model", "Hello."});
    EXPECT_THAT(tools.sentToModel(), has("\"model\": \"another-model"));
}

TEST_P(RealTool, ResumesItsSessionAfterAStopInTheMiddleOfACommand)
{
    const QString task =
        ok({"run", "--detach", "RUN<<test -e started || { touch started; sleep 300; }>>\nSAY<<Finished.>>"});
    await("the command", [&] { return QFile::exists(show(task).task.checkout.directory + "/started"); });
    ok({"daemon", "stop"});
    const QString session = show(task).task.session;
    ok({"daemon", "start"});
    const TaskDetails ended = awaitEnd(task);
    EXPECT_THAT(endingsOf(ended), ElementsAre(Ending::Interrupted, Ending::Completed));
    EXPECT_EQ(ended.task.session, session);
}

TEST_P(RealTool, StartsAfreshWhenItsSessionIsGone)
{
    const QString task = run("SAY<<First.>>").task.id.text;
    QDir(path(isClaude() ? "home/.claude" : "home/.codex")).removeRecursively();
    ok({"task", "reply", task, "SAY<<Second.>>"});
    EXPECT_THAT(endingsOf(show(task)), ElementsAre(Ending::Completed, Ending::SessionLost, Ending::Completed));
}

TEST_P(RealTool, IsHeldUntilTheResetOfItsUsageLimit)
{
    environment.remove("ANTHROPIC_API_KEY");
    environment.set("CLAUDE_CODE_OAUTH_TOKEN", "dummy-key-for-tests");
    // Codex words the reset in its own time zone, which need not be the engine's.
    ok({"daemon", "start"});
    environment.set("TZ", "Asia/Kolkata");
    ok({"run", "--detach", "FAIL<<limit>>"});
    const Hold hold = awaitHold();
    EXPECT_EQ(hold.kind, HoldKind::UsageLimit);
    EXPECT_NEAR(double(QDateTime::currentDateTimeUtc().secsTo(must(hold.until))), 3600, 90);
}

TEST_P(RealTool, IsHeldWhenItsKeyIsRejected)
{
    ok({"run", "--detach", "FAIL<<401>>"});
    EXPECT_EQ(awaitHold().kind, HoldKind::SignedOut);
}

TEST_P(RealTool, IsHeldWhileSignedOutAndFreedByASignIn)
{
    environment.remove("ANTHROPIC_API_KEY");
    tools.pointCodexAtModel("requires_openai_auth=true");
    const QString task = ok({"run", "--detach", "SAY<<Signed in.>>"});
    EXPECT_EQ(awaitHold().kind, HoldKind::SignedOut);

    if (isClaude())
        writeFile(path("home/.claude/settings.json"), R"({"env": {"ANTHROPIC_API_KEY": "dummy-key-for-tests"}})");
    else
        ASSERT_EQ(finish(*start("codex", {"login", "--with-api-key"}), "dummy-key-for-tests").exitCode, 0);
    EXPECT_EQ(awaitEnd(task).output, "Signed in.");
}

} // namespace
} // namespace hostler::test
