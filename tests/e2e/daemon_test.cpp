// The queue, and what each way of stopping the engine does to the runs.

#include "core/log.h"
#include "tests/support/testing.h"

#include <csignal>

namespace hostler::test {
namespace {

class Daemon : public EndToEnd {
protected:
    void awaitExit(qint64 pid) const
    {
        await("the process's exit", [pid] { return !isAlive(pid); });
    }
};

TEST_F(Daemon, RunsTwentyAtOnceByDefaultAndQueuesTheRest)
{
    for (int count = 0; count < 22; ++count)
        submit({"wait never"});
    awaitRecords("starts", 20);
    EXPECT_THAT(status().runs, SizeIs(20));
    EXPECT_EQ(status().queued(), 2);
}

TEST_F(Daemon, StartsTasksInOrderWithinEachToolsOwnLimit)
{
    ok({"config", "set", "tools.plain.max_concurrent", "1"});
    QStringList tasks;
    while (tasks.size() < 5)
        tasks << submit({"wait go"});
    EXPECT_EQ(complete({"say passes"}, "claude").output, "passes");
    EXPECT_THAT(status().runs, SizeIs(1));
    open("go");
    QDateTime previousEnd = must(awaitEnd(tasks.takeFirst()).task.endedAt);
    for (const QString &id : tasks) {
        const Task task = awaitEnd(id).task;
        EXPECT_GE(must(task.startedAt), std::exchange(previousEnd, must(task.endedAt)));
    }
}

TEST_F(Daemon, AChangedLimitAppliesWithNoRestart)
{
    ok({"config", "set", "max_concurrent", "1"});
    submit({"wait never"});
    submit({"wait never"});
    EXPECT_EQ(status().queued(), 1);
    ok({"config", "set", "max_concurrent", "2"});
    awaitRecords("starts", 2);
}

TEST_F(Daemon, StopInterruptsTheRunsAndTheyResumeAtTheNextStartOnly)
{
    const QString task = submit({"@1 say first", "@1 mark working", "@1 wait never", "say resumed"}, "claude");
    awaitRecords("working");
    const qint64 engine = must(status().pid);
    EXPECT_THAT(ok({"daemon", "stop"}), has("interrupted 1 run"));
    EXPECT_FALSE(isAlive(records("starts").at(0)["pid"].toInteger()));
    awaitExit(engine);

    const Task interrupted = show(task).task;
    EXPECT_EQ(std::tuple(interrupted.state, interrupted.reason), std::tuple(TaskState::Queued, Ending::Interrupted));
    expectError({"task", "logs", task, "-f"}, 1, {"The engine is stopped", "hostler daemon start"});
    EXPECT_EQ(hostler({"daemon", "status"}).exitCode, 1);
    EXPECT_THAT(records("starts"), SizeIs(1));

    ok({"daemon", "start"});
    EXPECT_EQ(awaitEnd(task).output, "resumed");
    EXPECT_TRUE(records("starts").at(1)["arguments"].toArray().contains("--resume=" + interrupted.session));
}

TEST_F(Daemon, ATaskQueuedWhileItStopsIsNotStranded)
{
    submit({"stubborn", "@1 mark ready", "@1 wait never"});
    awaitRecords("ready");
    const auto stop = start("hostler", {"daemon", "stop"});
    await("stopping", [&] { return status().state == EngineState::Stopping; });
    submit({"mark ran"});
    awaitRecords("ran");
    EXPECT_EQ(finish(*stop).exitCode, 0);
}

TEST_F(Daemon, StopReachesTheRunsOfAnEngineThatDied)
{
    submit({"wait never"});
    const qint64 agent = awaitRecords("starts")["pid"].toInteger();
    killEngine();
    ok({"daemon", "stop"});
    EXPECT_FALSE(isAlive(agent));
}

TEST_F(Daemon, StopWithKeepRunsAndSigtermLeaveThemGoing)
{
    const QString task = submit({"wait go", "say done"});
    const qint64 agent = awaitRecords("starts")["pid"].toInteger();
    ok({"daemon", "stop", "--keep-runs"});
    EXPECT_EQ(show(task).task.state, TaskState::Running);
    ok({"daemon", "start"});
    const qint64 engine = must(status().pid);
    sendSignal(engine, SIGTERM);
    awaitExit(engine);
    EXPECT_TRUE(isAlive(agent));
    open("go");
    EXPECT_THAT(endingsOf(awaitEnd(task)), ElementsAre(Ending::Completed));
}

class Draining : public Daemon, public testing::WithParamInterface<const char *> {};
INSTANTIATE_TEST_SUITE_P(By, Draining, testing::Values("command", "SIGHUP"), nameOfCase);

TEST_P(Draining, FinishesTheLiveRunsStartsNoOtherAndExits)
{
    const QString live = submit({"wait go", "say done"});
    const qint64 engine = must(status().pid);
    if (QString(GetParam()) == u"SIGHUP")
        sendSignal(engine, SIGHUP);
    else
        ok({"daemon", "drain"});
    await("draining", [&] { return status().state == EngineState::Draining; });
    const QString queued = submit({"say later"});
    open("go");
    awaitExit(engine);
    EXPECT_EQ(show(live).output, "done");
    EXPECT_EQ(show(queued).task.state, TaskState::Queued);
}

TEST_F(Daemon, APauseOutlastsARestart)
{
    ok({"daemon", "pause"});
    const QString task = submit({"say done"});
    ok({"daemon", "restart"});
    EXPECT_THAT(ok({"task", "show", task}), AllOf(has("queued"), has("hostler daemon resume")));
    ok({"daemon", "resume"});
    EXPECT_EQ(awaitEnd(task).output, "done");
}

TEST_F(Daemon, FlagBeatsVariableBeatsFileAlsoAfterACrash)
{
    ok({"config", "set", "max_concurrent", "3"});
    environment.set("JIRAYA_DAEMON_MAX_CONCURRENT_TASKS", "4");
    ok({"daemon", "start"});
    EXPECT_EQ(status().maxConcurrent, 4);
    ok({"daemon", "restart", "--max-concurrent", "5"});
    killEngine();
    ok({"task", "list"});
    EXPECT_EQ(status().maxConcurrent, 5);
}

TEST_F(Daemon, ManyStartsAtOnceMakeOneEngine)
{
    std::vector<std::unique_ptr<QProcess>> starts(8);
    for (auto &each : starts)
        each = start("hostler", {"daemon", "start", "--json"});
    for (const auto &each : starts) {
        const Output started = finish(*each);
        EXPECT_EQ(started.json()["pid"].toInteger(), status().pid);
    }
    expectError({"daemon", "start", "--foreground"}, 1, {"already serves"});
}

TEST_F(Daemon, InTheForegroundItRestartsInPlaceAndExitsOnStop)
{
    const auto engine = start("hostler", {"daemon", "start", "--foreground"});
    await("the engine", [&] { return status().pid == engine->processId(); });
    ok({"daemon", "restart"});
    EXPECT_EQ(status().pid, engine->processId());
    ok({"daemon", "stop"});
    const Output output = finish(*engine);
    EXPECT_EQ(output.exitCode, 0);
    EXPECT_THAT(output.errors, has("restarting"));
}

TEST_F(Daemon, ProfilesShareNothingHoweverLongTheirPath)
{
    environment.set("HOSTLER_HOME", path(QString(150, u'x')));
    const QString task = ok({"--profile", "work", "run", "--detach", script({"say done"})});
    EXPECT_THAT(ok({"task", "logs", task, "-f", "--profile", "work"}), has("hostler_workspaces_work/local/"));
    expectError({"task", "show", task}, 1, {"There is no task"});
    EXPECT_EQ(status().state, EngineState::Stopped);
    expectError({"--profile", "../escape", "task", "list"}, 2, {"cannot name a profile"});
}

TEST_F(Daemon, ListShowsTheLatestAndEveryUnfinishedTask)
{
    const QString live = submit({"wait never"});
    const QString older = complete({"say older"}).task.id.text;
    const QString latest = complete({"say latest"}).task.id.text;
    const Output list = hostler({"task", "list", "-n", "1"});
    EXPECT_THAT(list.out, AllOf(has(latest), has(live), Not(has(older))));
    EXPECT_THAT(list.errors, has("--all"));
    EXPECT_EQ(hostler({"task", "list", "--all", "--json"}).json().array().size(), 3);
}

TEST_F(Daemon, LogsNamesItsFileFirstAndFollowsAcrossARotation)
{
    const RotatingLog log(profile().logFile(), 30);
    for (const QString &number : numbers(10, 29))
        log.append(fill("line %1\n", number).toUtf8());
    EXPECT_THAT(QDir(QFileInfo(profile().logFile()).path()).entryList(QDir::Files), SizeIs(4));
    const Output output = hostler({"daemon", "logs", "-n", "4"});
    EXPECT_EQ(output.errors, profile().logFile() + u'\n');
    EXPECT_EQ(output.out, "line 26\nline 27\nline 28\nline 29\n");

    const auto follower = start("hostler", {"daemon", "logs", "-f", "-n", "1"});
    QString seen;
    const auto awaitLine = [&](const char *line) {
        await(line, [&] { return (seen += QString::fromUtf8(follower->readAll())).contains(line); });
    };
    awaitLine("line 29");
    log.append("line 30\n");
    log.append("line 31\n");
    awaitLine("line 31");
    EXPECT_EQ(seen, "line 29\nline 30\nline 31\n");
}

} // namespace
} // namespace hostler::test
