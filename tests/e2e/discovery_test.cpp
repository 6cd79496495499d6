// Finding tools, and rows that the user adds.

#include "control/client.h"
#include "core/process.h"
#include "tests/support/testing.h"

namespace hostler::test {
namespace {

class Tools : public EndToEnd {
protected:
    ToolStatus tool(const char *key) const
    {
        const std::vector<ToolStatus> all = status().tools;
        const auto found = std::ranges::find(all, ToolKey{key}, &ToolStatus::key);
        return found == all.end() ? ToolStatus() : *found;
    }

    void writeProgram(const QString &relative, const QString &text) const
    {
        writeFile(path(relative), text.toUtf8());
        QFile::setPermissions(path(relative), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }

    /// Leaves Claude Code, and the interpreter that it needs, only where a shell with this profile looks.
    void moveClaudeBehindProfile(const QString &lines)
    {
        QFile::remove(path("bin/claude"));
        writeProgram("nvm/claude", "#!/usr/bin/env node\n");
        writeProgram("nvm/node", fill("#!/bin/sh\nshift\nexec '%1' \"$@\"\n", siblingProgram("fake-agent")));
        writeProgram("bin/node", "#!/bin/sh\nexit 7\n");
        writeProgram("login-shell", fill("#!/bin/sh\necho Welcome\nPATH=%1:$PATH\n%2\n"
                                         "for command; do :; done\nexec /bin/sh -c \"$command\"\n",
                                         path("nvm"), lines));
        environment.set("SHELL", path("login-shell"));
    }
};

TEST_F(Tools, AShellProfileGivesItsPathAndNotItsKey)
{
    moveClaudeBehindProfile("export ANTHROPIC_API_KEY=from-the-profile; sleep 1");
    EXPECT_EQ(complete({"env ANTHROPIC_API_KEY"}, "claude").output, "(unset)");
    EXPECT_EQ(complete({"env PATH"}, "codex").output, path("bin") + u':' + path("nvm"));
}

TEST_F(Tools, AreFoundBehindAProfileThatHangsAndTheStartDoesNotWait)
{
    moveClaudeBehindProfile(R"(echo "$*" >> "$FAKE_AGENT_DIR/asked"; test "$2" = -i && sleep 300)"
                            "\n"
                            R"(until test -e "$FAKE_AGENT_DIR/go"; do sleep 0.05; done)");
    ok({"daemon", "start"});
    EXPECT_EQ(complete({"say at once"}, "codex").output, "at once");
    EXPECT_FALSE(tool("claude").path);
    open("go");
    EXPECT_EQ(complete({"say found"}, "claude").output, "found");

    QFile::remove(path("agent/go"));
    ok({"daemon", "restart"});
    EXPECT_EQ(tool("claude").path, path("nvm/claude"));
}

TEST_F(Tools, ThatAreInstalledUpdatedOrRemovedAreNoticedUnasked)
{
    if (!kCanHurryTime)
        GTEST_SKIP() << "It would wait for minutes.";
    hurryTime(*this, 30);
    ok({"daemon", "start"});
    ControlClient client(profile());
    const auto awaitChange = [&](const std::function<bool(const ToolStatus &)> &condition) {
        for (EngineStatus seen = status();; seen = must(client.call(api::Status{seen.revision}))) {
            if (condition(*std::ranges::find(seen.tools, ToolKey{"openclaw"}, &ToolStatus::key)))
                return;
        }
    };
    for (const QString version : {"1.0.0", "2.0.0-beta"}) {
        writeProgram("bin/openclaw", fill("#!/bin/sh\necho OpenClaw %1.\n", version));
        awaitChange([&](const ToolStatus &found) { return found.version == version; });
    }
    const qint64 revision = status().revision;
    QFile::remove(path("bin/openclaw"));
    EXPECT_GT(must(client.call(api::Status{revision})).revision, revision);
    EXPECT_FALSE(tool("openclaw").isInUse);
}

TEST_F(Tools, OfTheUserCanBeABaseToolWithAnotherCommand)
{
    ok({"config", "set", "tools.work.base", "Claude"});
    ok({"config", "set", "tools.work.command", R"(["fake-agent", "--settings=work.json"])"});
    const TaskDetails ended = complete({"say done"}, "work");
    EXPECT_EQ(std::tuple(ended.output, ended.task.usage.inputTokens), std::tuple("done", 100));
    EXPECT_EQ(records("starts").at(0)["arguments"][0], "--settings=work.json");

    ok({"config", "set", "tools.work.base", "claud"});
    expectError({"run", "--tool", "work", "Hello"}, 1, {"tools.work.base must be"});
}

TEST_F(Tools, OfTheUserCanBeAnyAcpAgent)
{
    ok({"config", "set", "tools.mine.base", "acp"});
    ok({"config", "set", "tools.mine.command", R"(["fake-agent", "--acp"])"});
    const QString task = ok(
        {"run", "--detach", "--tool", "mine", "--model", "small", "--effort", "low", script({"call ls", "say done"})});
    EXPECT_EQ(awaitEnd(task).output, "done");
    EXPECT_THAT(contentOf(path("agent/received")),
                AllOf(has(R"("configId":"model","sessionId":"s","value":"small")"), has(R"("value":"low")")));
    // It cannot load a session, so a reply quotes what came before.
    ok({"task", "reply", task, script({"say again"})});
    EXPECT_THAT(endingsOf(show(task)), ElementsAre(Ending::Completed, Ending::Completed));

    const std::vector<Model> models = must(ControlClient(profile()).call(api::ListModels{{"mine"}})).items;
    ASSERT_THAT(models, SizeIs(2));
    EXPECT_EQ(std::tuple(models[0].id, models[0].isDefault, models[0].efforts),
              std::tuple("large", true, QStringList{"low", "high"}));
}

} // namespace
} // namespace hostler::test
