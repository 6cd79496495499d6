// `hostler run`, and how a tool is started.

#include "core/files.h"
#include "core/process.h"
#include "tests/support/testing.h"

#include <QDirIterator>

#include <csignal>

namespace hostler::test {
namespace {

using RunCommand = EndToEnd;

TEST_F(RunCommand, StreamsProgressAndEndsWithTheAnswerBranchDiffstatAndTokens)
{
    const Output output = hostler(
        {"run", "Fix the flaky tést!\n" + script({"call make test", "write a.txt a", "commit Fix", "say It is fixed."}),
         "--repo", ".", "--tool", "claude"});
    EXPECT_EQ(output.exitCode, 0);
    EXPECT_THAT(output.out, AllOf(has("] Bash make test"), has("[0:0"), has("hostler/fix-the-flaky-test-"),
                                  has("1 file changed, +1 -0, 1 commit"), has("a.txt"), has("100 in, 10 out")));
    EXPECT_EQ(output.out.count("It is fixed."), 1);
}

TEST_F(RunCommand, ExitsByTheEndingAndShowsTheToolsErrors)
{
    expectError({"run", script({"complain out of cheese", "exit 3"})}, 1, {"exited with code 3", "out of cheese"});
    const Output json = hostler({"run", "--json", script({"say partial", "exit 3"})});
    EXPECT_EQ(json.exitCode, 1);
    for (const auto &[key, value] : std::map<QString, QJsonValue>{{"state", "failed"},
                                                                  {"reason", "tool_failed"},
                                                                  {"tool", "plain"},
                                                                  {"output", "partial"},
                                                                  {"exit_code", 3}})
        EXPECT_EQ(json.json()[key], value) << key.toStdString();
}

TEST_F(RunCommand, CtrlCSaysHowToReattachAndTheTaskGoesOn)
{
    const auto run = start("hostler", {"run", script({"say started", "wait go", "say finished"})});
    await("output", [&] { return run->waitForReadyRead(10); });
    sendSignal(run->processId(), SIGINT);
    const Output output = finish(*run);
    const QString task = status().runs.at(0).task.text;
    EXPECT_THAT(output.errors, AllOf(has("hostler task logs " + task + " -f"), has("hostler task cancel " + task)));
    open("go");
    EXPECT_THAT(ok({"task", "logs", task, "-f"}), AllOf(has("started\nfinished"), has("succeeded")));
}

TEST_F(RunCommand, FillsATemplateOnceAndUsesNoShell)
{
    ok({"config", "set", "tools.mine.command",
        R"(["fake-agent", "{prompt}", "--cwd={repo}", "{agent}:{model}:{effort}", "{\"a\":{other}}"])"});
    ok({"config", "set", "tools.mine.args", R"(["--extra", "two words"])"});
    ok({"config", "set", "tools.mine.model", "from-file"});
    ok({"config", "set", "tools.mine.effort", "low"});
    const QString prompt = "$(touch x); `y` \"{repo}\" {model} %1 \\n\nsecond line é";
    const Task task = awaitEnd(ok({"run", "--detach", "--tool", "mine", "--effort", "high", prompt})).task;
    EXPECT_EQ(records("starts").at(0)["arguments"].toVariant().toStringList(),
              QStringList({prompt, "--cwd=" + task.checkout.directory, "mine:from-file:high", "{\"a\":{other}}",
                           "--extra", "two words"}));
}

TEST_F(RunCommand, PassesALargePromptFromStandardInputToTheTools)
{
    ok({"config", "set", "tools.piped.command", R"(["fake-agent"])"});
    const QByteArray prompt = "--help \"é\"\n" + QByteArray(3'000'000, 'x');
    EXPECT_EQ(hostler({"run", "-", "--tool", "piped"}, "\xEF\xBB\xBF" + prompt).exitCode, 0);
    EXPECT_EQ(records("received").at(0)["prompt"].toString().toUtf8(), prompt);
    EXPECT_EQ(hostler({"run", "-", "--tool", "claude"}, prompt).exitCode, 0);
    EXPECT_EQ(records("received").at(1).value("message")["content"].toString().toUtf8(), prompt);
    expectError({"run", "-", "--tool", "plain"}, 1, {"Take {prompt} out"}, prompt);
}

TEST_F(RunCommand, GivesTheToolTheCallersEnvironmentUnderItsOwnEnv)
{
    environment.set("ONLY_ENGINE", "engine");
    ok({"daemon", "start"});
    environment.remove("ONLY_ENGINE");
    environment.set("FROM_CALLER", "caller");
    environment.set("IN_BOTH", "caller");
    ok({"config", "set", "tools.plain.env.IN_BOTH", "setting"});
    const TaskDetails ended = complete({"env ONLY_ENGINE", "env FROM_CALLER", "env IN_BOTH", "env PWD"});
    EXPECT_EQ(ended.output, "(unset)\ncaller\nsetting\n" + ended.task.checkout.directory);
}

TEST_F(RunCommand, AVariableForOneRunDoesNotStickToTheEngineThatItStarted)
{
    environment.set("HOSTLER_CLAUDE_MODEL", "once");
    complete({"say done"}, "claude");
    environment.remove("HOSTLER_CLAUDE_MODEL");
    complete({"say done"}, "claude");
    EXPECT_TRUE(records("starts").at(0)["arguments"].toArray().contains("--model=once"));
    EXPECT_THAT(records("starts").at(1)["arguments"].toVariant().toStringList().filter("--model"), IsEmpty());
}

TEST_F(RunCommand, SwitchesSandboxAndApprovalsOffOnlyWhenTheUserSetsIt)
{
    const auto everythingSent = [&] {
        complete({"say done"}, "claude");
        complete({"say done"}, "codex");
        return contentOf(path("agent/starts")) + contentOf(path("agent/received"));
    };
    EXPECT_THAT(everythingSent(), AllOf(Not(has("bypassPermissions")), Not(has("danger")), has("workspace-write")));
    ok({"config", "set", "tools.claude.permissions", "unrestricted"});
    ok({"config", "set", "tools.codex.permissions", "unrestricted"});
    EXPECT_THAT(everythingSent(), AllOf(has("bypassPermissions"), has("danger-full-access")));
}

TEST_F(RunCommand, LooksTheToolUpAfreshAndSaysHowToGetOne)
{
    QFile::remove(profile().configFile());
    QFile::remove(path("bin/claude"));
    QFile::remove(path("bin/codex"));
    expectError({"run", "anything"}, 1,
                {"No AI tool", "npm install -g @anthropic-ai/claude-code", "npm install -g @openai/codex"});
    link("codex", siblingProgram("fake-agent"));
    EXPECT_EQ(hostler({"run", "--json", script({"say done"})}).json()["tool"], "codex");
}

TEST_F(RunCommand, NeverTakesTheToolFromTheRepository)
{
    QFile::remove(path("bin/claude"));
    QFile::link(siblingProgram("fake-agent"), repo() + "/claude");
    environment.set("PATH", ".::" + path("bin"));
    expectError({"run", "--tool", "claude", "anything"}, 1, {"not on PATH"});
}

TEST_F(RunCommand, KnownSecretsReachNoViewAndLeaveTheDiskWithTheRun)
{
    environment.set("SERVICE_TOKEN", "made-up-token-1");
    ok({"config", "set", "tools.claude.args", R"(["--api-key", "made-up-token-2"])"});
    QString shown = ok({"config", "list"});
    ok({"config", "unset", "tools.claude.args"});
    for (const char *tool : {"plain", "claude", "codex"}) {
        const QString task =
            complete({"env SERVICE_TOKEN", "run sh -c \"echo $SERVICE_TOKEN >&2\"", "exit 1"}, tool).task.id.text;
        shown += ok({"task", "logs", task, "--full"}) + ok({"task", "show", task, "--json"});
    }
    EXPECT_THAT(shown, AllOf(has("[hidden]"), Not(has("made-up-token"))));

    await("the runs' folders to go", [&] { return isEmptyFolder(profile().runsFolder()); });
    for (QDirIterator file(profile().folder(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         file.hasNext();)
        EXPECT_FALSE(must(readFile(file.next())).contains("made-up-token")) << file.filePath().toStdString();
}

TEST_F(RunCommand, KeepsItsFilesToThisUser)
{
    environment.set("HOSTLER_HOME", path("fresh/home"));
    const QString task = submit({"mark working", "wait never"}, "claude");
    awaitRecords("working");
    QStringList paths{path("fresh/home"), path("home/hostler_workspaces"),
                      QFileInfo(show(task).task.checkout.directory).path()};
    for (QDirIterator entry(paths[0], QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
         entry.hasNext();)
        paths << entry.next();
    for (const QString &each : paths << profile().socketFile())
        EXPECT_EQ(QFile::permissions(each).toInt() & 0x77, 0) << each.toStdString();
}

} // namespace
} // namespace hostler::test
