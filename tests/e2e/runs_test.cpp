// A run survives whatever happens to the engine, the keeper or the agent.

#include "tests/support/testing.h"

#include <QThread>

#include <csignal>

namespace hostler::test {
namespace {

using Runs = EndToEnd;
using RunsOfEveryDialect = EndToEndCase;
using RunsOfTwoWayTools = EndToEndCase;
using Handshake = EndToEndCase;
using UnusableSession = EndToEndCase;

INSTANTIATE_TEST_SUITE_P(Tool, RunsOfEveryDialect, testing::Values("plain", "claude", "codex"), nameOfCase);
INSTANTIATE_TEST_SUITE_P(Tool, RunsOfTwoWayTools, testing::Values("claude", "codex"), nameOfCase);

TEST_P(RunsOfEveryDialect, EngineKilledInMidRunLeavesNoGapNoRepeatAndTheTrueExitCode)
{
    const QString task = submit(
        {"count 1 10", "wait killed", "count 11 30", "mark printed", "wait back", "count 31 60", "exit 7"}, GetParam());
    await("10", [&] { return said(task).contains("10"); });
    killEngine();
    open("killed");
    awaitRecords("printed");
    ok({"daemon", "start"});
    open("back");

    const TaskDetails ended = awaitEnd(task);
    EXPECT_EQ(said(task), numbers(1, 60));
    EXPECT_EQ(ended.task.exitCode, 7);
    EXPECT_THAT(ended.runs, SizeIs(1));
}

TEST_P(RunsOfEveryDialect, FollowerSeesEachLineOnceAcrossRestartsAndKills)
{
    const auto follower =
        start("hostler", {"run", "--tool", GetParam(),
                          script({"count 1 10", "mark ten", "count 11 50 20", "wait done", "count 51 60"})});
    awaitRecords("ten");
    const auto before = status().pid;
    ok({"daemon", "restart"});
    EXPECT_NE(status().pid, before);
    killEngine();
    open("done");

    const Output output = finish(*follower);
    EXPECT_EQ(output.exitCode, 0) << output.errors.toStdString();
    EXPECT_EQ(output.out.section("\n\nTask", 0, 0).split(u'\n'), numbers(1, 60));
    EXPECT_THAT(records("starts"), SizeIs(1));
}

INSTANTIATE_TEST_SUITE_P(Step, Handshake,
                         testing::Values("claude start", "claude prompt", "claude permission", "claude allowed",
                                         "codex start", "codex initialize", "codex initialized", "codex account/read",
                                         "codex thread/start", "codex turn/start", "gemini start", "gemini initialize",
                                         "gemini session/new", "gemini session/prompt"),
                         nameOfCase);

TEST_P(Handshake, EngineKilledHereSendsEachMessageOnce)
{
    const QString tool = QString(GetParam()).section(u' ', 0, 0);
    link("gemini", path("bin/fake-agent"));
    environment.set("FAKE_AGENT_PAUSE_AT", QString(GetParam()).section(u' ', 1));
    const QString task = submit({"say the prompt"}, tool);
    awaitRecords("paused");
    killEngine();
    open("go");

    EXPECT_EQ(awaitEnd(task).output, "the prompt");
    EXPECT_EQ(contentOf(path("agent/received")).count("the prompt"), 1);
    EXPECT_THAT(records("received"), SizeIs(tool == u"claude" ? 2 : tool == u"gemini" ? 3 : 5));
    EXPECT_THAT(records("starts"), SizeIs(1));
}

TEST_F(Runs, EngineKilledAtAnyMomentOfTheStartRunsThePromptOnce)
{
    for (int delay = 0; delay < 40; ++delay) {
        ok({"daemon", "start"});
        const qint64 engine = must(status().pid);
        const auto run = start(
            "hostler", {"run", "--tool", delay % 2 ? "claude" : "codex", script({"claim", fill("say <%1>", delay)})});
        QThread::msleep(10 + (2 * delay));
        sendSignal(engine, SIGKILL);
        const Output output = finish(*run);
        ASSERT_EQ(output.exitCode, 0) << output.errors.toStdString();
        EXPECT_EQ(contentOf(path("agent/received")).count(fill("<%1>", delay)), 1);
    }
    EXPECT_THAT(records("overlaps"), IsEmpty());
    EXPECT_THAT(git({"branch", "--list", "hostler/*"}).split(u'\n'), SizeIs(40));
}

TEST_F(Runs, FiveThatEndWhileTheEngineIsDeadAllArriveAndLeaveNoProcess)
{
    QStringList tasks;
    for (const char *tool : {"plain", "plain", "claude", "claude", "codex"})
        tasks << submit({"mark waiting", "wait dead", fill("say result %1", tasks.size()), "mark said"}, tool);
    awaitRecords("waiting", 5);
    killEngine();
    open("dead");
    awaitRecords("said", 5);
    awaitRecords("results", 3);
    ok({"daemon", "start"});

    for (int index = 0; index < tasks.size(); ++index) {
        const TaskDetails ended = awaitEnd(tasks[index]);
        EXPECT_EQ(ended.output, fill("result %1", index));
        EXPECT_THAT(endingsOf(ended), ElementsAre(Ending::Completed));
    }
    for (const QJsonObject &started : records("starts")) {
        EXPECT_FALSE(isAlive(started["pid"].toInteger()));
        await("the keeper's exit", [&] { return !isAlive(started["keeper"].toInteger()); });
    }
}

TEST_F(Runs, KilledKeepersTreeEndsBeforeTheRunResumes)
{
    const QString task = submit(
        {"claim", "@1 stubborn", "@1 grandchild", "@1 say first", "@1 count 1 100000 10", "say resumed"}, "claude");
    await("output", [&] { return said(task).contains("1"); });
    const QJsonObject first = records("starts").front();
    sendSignal(first["keeper"].toInteger(), SIGKILL);

    const TaskDetails ended = awaitEnd(task);
    EXPECT_THAT(endingsOf(ended), ElementsAre(Ending::KeeperLost, Ending::Completed));
    EXPECT_THAT(records("overlaps"), IsEmpty());
    EXPECT_FALSE(isAlive(first["pid"].toInteger()));
    EXPECT_FALSE(isAlive(records("grandchildren").front()["pid"].toInteger()));
    const QJsonObject second = records("starts").back();
    EXPECT_EQ(second["folder"], first["folder"]);
    EXPECT_TRUE(second["arguments"].toArray().contains("--resume=" + ended.task.session));
}

TEST_F(Runs, ResumeTheirSessionAfterAReboot)
{
    const QString task =
        submit({"@1 write kept.txt made", "@1 mark working", "@1 wait never", "run cat kept.txt"}, "codex");
    awaitRecords("working");
    killEngine();
    const QJsonObject first = records("starts").front();
    sendSignal(first["keeper"].toInteger(), SIGKILL);
    sendSignal(first["pid"].toInteger(), SIGKILL);

    EXPECT_EQ(awaitEnd(task).task.state, TaskState::Succeeded);
    EXPECT_THAT(contentOf(path("agent/received")), has("thread/resume"));
}

TEST_F(Runs, AreInterruptedWhenTheSystemEndsTheToolJustBeforeItsKeeper)
{
    const QString task = submit({"@1 mark working", "@1 wait never"});
    awaitRecords("working");
    const QJsonObject first = records("starts").front();
    sendSignal(first["pid"].toInteger(), SIGTERM);
    sendSignal(first["keeper"].toInteger(), SIGTERM);
    EXPECT_THAT(endingsOf(awaitEnd(task)), ElementsAre(Ending::KeeperLost, Ending::Completed));
}

TEST_F(Runs, ThatKeepLosingTheirKeeperAreGivenUp)
{
    const TaskDetails ended = complete({"kill-keeper", "wait never"});
    EXPECT_EQ(ended.task.state, TaskState::Failed);
    EXPECT_THAT(ended.runs, SizeIs(5));
}

TEST_F(Runs, CancelEndsAStubbornTreeAndTheNextTaskStarts)
{
    ok({"config", "set", "max_concurrent", "1"});
    const QString task = submit({"stubborn", "grandchild", "mark ready", "wait never"});
    const QString next = submit({"say next"});
    awaitRecords("ready");
    ok({"task", "cancel", task});

    EXPECT_FALSE(isAlive(records("starts").front()["pid"].toInteger()));
    EXPECT_FALSE(isAlive(records("grandchildren").front()["pid"].toInteger()));
    EXPECT_EQ(show(task).task.state, TaskState::Cancelled);
    EXPECT_EQ(awaitEnd(next).output, "next");
}

TEST_F(Runs, ANormalEndTakesASetsidGrandchildAlong)
{
    ok({"config", "set", "max_concurrent", "1"});
    const QString task = submit({"grandchild", "say done"});
    const QString next = submit({"say next"});
    EXPECT_EQ(awaitEnd(task).task.reason, Ending::Completed);
    EXPECT_FALSE(isAlive(records("grandchildren").front()["pid"].toInteger()));
    EXPECT_EQ(awaitEnd(next).output, "next");
}

TEST_F(Runs, CancelOutlastsTheEngineThatWasAsked)
{
    const QString task = submit({"stubborn", "mark ready", "wait never"});
    awaitRecords("ready");
    const auto cancel = start("hostler", {"task", "cancel", task});
    await("the cancel", [&] { return show(task).runs.at(0).stopAskedAs.has_value(); });
    killEngine();
    sendSignal(records("starts").front()["keeper"].toInteger(), SIGKILL);
    EXPECT_EQ(finish(*cancel).exitCode, 0);
    EXPECT_THAT(endingsOf(show(task)), ElementsAre(Ending::Cancelled));
}

TEST_P(RunsOfTwoWayTools, AResultIsASuccessEvenIfTheAgentNeverExits)
{
    const TaskDetails ended = complete({"say done", "linger"}, GetParam());
    EXPECT_EQ(ended.task.reason, Ending::Completed);
    EXPECT_EQ(ended.output, "done");
    EXPECT_FALSE(isAlive(records("starts").front()["pid"].toInteger()));
}

TEST_P(RunsOfTwoWayTools, TwentyThousandEventsInABurstArriveInOrder)
{
    constexpr int rounds = 6667;
    const QString task = submit({fill("burst %1", rounds)}, GetParam());
    awaitEnd(task);
    const std::vector<Event> all = events(task);
    ASSERT_THAT(all, SizeIs(1 + (3 * rounds)));
    constexpr std::array kinds{EventKind::Text, EventKind::ToolCall, EventKind::ToolResult};
    for (int index = 0; index < 3 * rounds; ++index) {
        const Event &event = all[index + 1];
        ASSERT_EQ(std::tuple(event.number, event.kind, event.text),
                  std::tuple(index + 2, kinds[index % 3], QString::number(index / 3)));
    }
}

TEST_F(Runs, ASilentAgentEndsAsStalledKeepsItsFilesAndCanResume)
{
    environment.set("HOSTLER_IDLE_TIMEOUT", "2s");
    const TaskDetails stalled = complete({"@1 write kept.txt made", "@1 wait never", "run cat kept.txt"}, "claude");
    EXPECT_EQ(stalled.task.reason, Ending::Stalled);
    EXPECT_THAT(stalled.task.detail, has("idle_timeout (2s)"));
    EXPECT_EQ(contentOf(stalled.task.checkout.directory + "/kept.txt"), "made\n");

    environment.remove("HOSTLER_IDLE_TIMEOUT");
    ok({"task", "retry", stalled.task.id.text});
    EXPECT_TRUE(records("starts").back()["arguments"].toArray().contains("--resume=" + stalled.task.session));
}

TEST_F(Runs, DeadlinesAreEnforcedWithNoEngine)
{
    ok({"config", "set", "run_timeout", "2s"});
    const QString task = submit({"count 1 100000 10"});
    const qint64 agent = awaitRecords("starts")["pid"].toInteger();
    killEngine();
    await("the agent's end", [&] { return !isAlive(agent); });
    EXPECT_EQ(status().state, EngineState::Stopped);
    EXPECT_EQ(awaitEnd(task).task.reason, Ending::TimedOut);
}

TEST_F(Runs, AResultInTheJournalBeatsALaterKill)
{
    ok({"config", "set", "idle_timeout", "3s"});
    const QString task = submit({"mark ready", "wait dead", "say done"}, "claude");
    awaitRecords("ready");
    killEngine();
    open("dead");
    await("the agent's end", [&] { return !isAlive(records("starts").front()["pid"].toInteger()); });
    EXPECT_THAT(endingsOf(awaitEnd(task)), ElementsAre(Ending::Completed));
}

TEST_F(Runs, GoOnAfterAFreezePastTheIdleLimit)
{
    ok({"config", "set", "idle_timeout", "3s"});
    const QString task = submit({"say before", "wait thawed", "say after"});
    const QJsonObject started = awaitRecords("starts");
    const std::array processes{started["keeper"].toInteger(), started["pid"].toInteger(), must(status().pid)};
    for (const qint64 pid : processes)
        sendSignal(pid, SIGSTOP);
    QThread::sleep(4);
    for (const qint64 pid : processes)
        sendSignal(pid, SIGCONT);
    QThread::msleep(300); // The keeper gets to look at its clock before the agent prints again.
    open("thawed");
    EXPECT_THAT(endingsOf(awaitEnd(task)), ElementsAre(Ending::Completed));
}

INSTANTIATE_TEST_SUITE_P(Report, UnusableSession,
                         testing::Values("claude unknown-session", "claude full-context", "codex full-context"),
                         nameOfCase);

TEST_P(UnusableSession, IsNoSuccessAndGetsOneTryInAFreshOne)
{
    const QString report = QString(GetParam()).section(u' ', 1);
    const Task first = complete({"say first answer"}, QString(GetParam()).section(u' ', 0, 0)).task;
    ok({"task", "reply", first.id.text, script({"@2 " + report, "say second answer"})});

    const TaskDetails replied = show(first.id.text);
    EXPECT_THAT(endingsOf(replied), ElementsAre(Ending::Completed, Ending::SessionLost, Ending::Completed));
    EXPECT_NE(replied.task.session, first.session);
    EXPECT_THAT(contentOf(path("agent/received")), has("The last answer:\\n\\nfirst answer"));

    EXPECT_EQ(hostler({"task", "reply", first.id.text, script({report})}).exitCode, 1);
    EXPECT_THAT(endingsOf(show(first.id.text)), ElementsAre(Ending::Completed, Ending::SessionLost, Ending::Completed,
                                                            Ending::SessionLost, Ending::ToolFailed));
}

TEST_P(RunsOfTwoWayTools, RefusedToolsAreToldAndAreNoPlainSuccess)
{
    const Output all = hostler({"run", "--tool", GetParam(), script({"refused make test", "say done"})});
    EXPECT_EQ(all.exitCode, 1);
    EXPECT_THAT(all.out, has("failed (refused)"));

    const Output some = hostler({"run", "--tool", GetParam(), script({"call ls", "refused make test", "say done"})});
    EXPECT_THAT(some.errors, AllOf(has("refused 1 action"), has("make test")));
    EXPECT_THAT(some.out, has("succeeded (partly refused)"));
    EXPECT_THAT(ok({"task", "list"}), has("partly refused"));
}

} // namespace
} // namespace hostler::test
