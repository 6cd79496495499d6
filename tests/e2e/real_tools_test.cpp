// The real Claude Code and Codex, in the pinned versions that tests/run.sh installs, against the stand-in model.

#include "tests/support/testing.h"

#include <QStandardPaths>
#include <QTcpServer>

namespace hostler::test {
namespace {

class RealTool : public EndToEndCase {
protected:
    // Not under /tmp, which Codex's sandbox leaves writable.
    RealTool()
        : EndToEndCase("/var/tmp")
    {
    }

    void SetUp() override
    {
        for (const char *tool : {"claude", "codex"})
            link(tool, sourcePath("build/real-tools/node_modules/.bin/") + tool);
        for (const char *program : {"node", "npm"})
            link(program, QStandardPaths::findExecutable(program));
        link("python3", "/usr/bin/python3");
        m_model = start("python3", {sourcePath("tests/real-tools/model-standin.py"), "--log", path("agent/model")});
        ASSERT_TRUE(m_model->waitForReadyRead());
        m_url = "http://127.0.0.1:" + QString::fromLatin1(m_model->readLine().trimmed());

        ok({"config", "set", "default_tool", GetParam()});
        // Whatever else a tool would call ends at the stand-in, which refuses it.
        environment.set("HTTPS_PROXY", m_url);
        environment.set("NO_PROXY", "127.0.0.1");
        environment.set("SHELL", path("bin/bash"));
        environment.set("ANTHROPIC_BASE_URL", m_url);
        environment.set("ANTHROPIC_API_KEY", "dummy-key-for-tests");
        environment.set("CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "1");
        environment.set("STANDIN_KEY", "dummy-key-for-tests");
        const QString provider =
            fill(R"(model_providers.standin={name="standin",base_url="%1/v1",env_key="STANDIN_KEY"})", m_url);
        setCodexArguments({"-c", "model_provider=\"standin\"", "-c", provider});
    }

    void setCodexArguments(const QStringList &arguments) const
    {
        const QJsonArray all = QJsonArray::fromStringList(arguments);
        ok({"config", "set", "tools.codex.args", QString::fromUtf8(QJsonDocument(all).toJson(QJsonDocument::Compact))});
    }

    bool isClaude() const { return QString(GetParam()) == u"claude"; }
    const QString &modelUrl() const { return m_url; }
    QString sentToModel() const { return contentOf(path("agent/model")); }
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

private:
    std::unique_ptr<QProcess> m_model;
    QString m_url;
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
    EXPECT_THAT(sentToModel(), has("marmalade"));
    const TaskDetails second = show(live.task.text);
    EXPECT_EQ(second.task.session, first.task.session);
    EXPECT_THAT(endingsOf(second), ElementsAre(Ending::Completed, Ending::Completed));
    EXPECT_EQ(git({"status", "--short", "--branch"}), "## main");
}

TEST_P(RealTool, InstallsDependenciesAndPushesOverTheNetwork)
{
    QTcpServer freePort;
    ASSERT_TRUE(freePort.listen(QHostAddress::LocalHost));
    const QString port = QString::number(freePort.serverPort());
    freePort.close();
    git({"init", "--quiet", "--bare", path("remote.git")});
    const auto server = start("git", {"daemon", "--listen=127.0.0.1", "--port=" + port, "--reuseaddr", "--export-all",
                                      "--enable=receive-pack", "--base-path=" + path("")});
    git({"remote", "add", "origin", fill("git://127.0.0.1:%1/remote.git", port)});
    git({"init", "--quiet", "--bare", path("folder.git")});
    git({"remote", "add", "folder", path("folder.git")});
    commitFile(repo(), "dependency/package.json", R"({"name": "dependency", "version": "1.0.0"})");
    commitFile(repo(), "package.json",
               R"({"scripts": {"test": "node -p \"require('dependency/package.json').version\" > tested"}})");
    await("the git server", [&] { return finish(*start("git", {"ls-remote", "origin"})).exitCode == 0; });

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
    EXPECT_THAT(sentToModel(),
                AllOf(has("\"model\": \"" + model), has("\"effort\": \"xhigh\""), has("running unattended")));
    ok({"run", "--model", "another-model", "Hello."});
    EXPECT_THAT(sentToModel(), has("\"model\": \"another-model"));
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
    setCodexArguments(
        {"-c", "model_provider=\"standin\"", "-c",
         fill(R"(model_providers.standin={name="standin",base_url="%1/v1",requires_openai_auth=true})", modelUrl())});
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
