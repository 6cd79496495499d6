#include "control/board_api.h"
#include "control/client.h"
#include "core/process.h"
#include "tests/griglia/griglia.h"
#include "tests/support/user_manager.h"

#include <QDeadlineTimer>
#include <QRegularExpression>

#include <csignal>

#include <unistd.h>

namespace hostler::test {
namespace {

const QString kClose = "board --done={id}";

class GrigliaWorker : public Griglia {
protected:
    QStringList worker(const QStringList &more = {}) const { return QStringList{"griglia", "worker"} + flags(more); }

    void awaitOutput(QProcess &process, const QString &text)
    {
        await(qPrintable(text),
              [&] { return (printed += QString::fromUtf8(process.readAllStandardOutput())).contains(text); });
    }

    /// Makes the commands that follow ask about the worker's tasks.
    void useWorkersProfile()
    {
        environment.set("HOSTLER_PROFILE", fill("griglia-%1-codex", digestOf(app.folder(), 12)));
    }

    QString printed;
};

TEST_F(GrigliaWorker, TwoRunSideBySideFromVariablesAndASecondOfEitherExitsWithTwo)
{
    environment.set("GRIGLIA_WORKER_REPO", app.folder());
    environment.set("GRIGLIA_TRANSPORT", "local");
    const std::array tasks{app.open("For Codex"), app.open("For Claude", {}, "claude")};
    const auto codex = start("hostler", {"griglia", "worker", "--agent=codex"});
    const auto claude = start("hostler", {"griglia", "worker", "--agent", "claude"});
    awaitOutput(*codex, "\ndispatching task 1 to codex\n");
    awaitOutput(*codex, "\ntask 1: agent session ended with status 0\n");
    awaitOutput(*claude, "\ntask 2: agent session ended with status 0\n");
    EXPECT_EQ(app.stateOf(tasks[0]) + app.stateOf(tasks[1]), "completedcompleted");
    for (const QStringList &more : {QStringList(), QStringList{"--once", "--dry-run"}})
        expectError(worker(more), 2, {"already running"});
    for (QProcess *each : {codex.get(), claude.get()}) {
        each->terminate();
        EXPECT_EQ(finish(*each).exitCode, 0);
    }
}

TEST_F(GrigliaWorker, ADryRunPrintsTheArgumentsAndTakesNothing)
{
    const int task = app.open("Not taken", {}, "claude");
    EXPECT_THAT(
        ok(worker({"--agent=claude", "--once", "--dry-run", "--model=opus"})),
        AllOf(has("the transport is local\nwould claim and dispatch task 1 to claude\n[\""), has(R"("--model=opus")")));
    EXPECT_EQ(app.stateOf(task), "open");
    open("fail");
    expectError(worker({"--once", "--dry-run"}), 1, {"The database is gone."});
    EXPECT_THAT(records("starts"), IsEmpty());
}

TEST_F(GrigliaWorker, OnceStartsOneSessionAndReturnsWhileItGoesOn)
{
    const auto awaitLock = [this] {
        await("the lock", [this] { return hostler(worker({"--once", "--dry-run"})).exitCode != 2; });
    };
    EXPECT_THAT(ok(worker({"--once"})), Not(has("dispatching")));
    awaitLock();
    app.multitask();
    const std::array tasks{app.open("First", {"wait go", kClose}), app.open("Second")};
    EXPECT_THAT(ok(worker({"--once"})), has("dispatching task 1 to codex"));
    expectError(worker({"--once"}), 2, {"already running"});
    open("go");
    app.awaitState(tasks[0], "completed");
    awaitLock();
    EXPECT_EQ(app.stateOf(tasks[1]), "open");
    open("fail");
    expectError(worker({"--once"}), 1, {"The database is gone."});
}

TEST_F(GrigliaWorker, SighupLetsTheLiveSessionFinishAndStartsNoOther)
{
    const std::array tasks{app.open("Live", {"wait go", kClose}), app.open("Next")};
    const auto process = start("hostler", worker());
    awaitRecords("starts");
    sendSignal(process->processId(), SIGHUP);
    awaitOutput(*process, "SIGHUP received: draining");
    open("go");
    const Output output = finish(*process);
    EXPECT_EQ(output.exitCode, 0);
    EXPECT_THAT(output.out, has("drained: exiting"));
    EXPECT_EQ(app.stateOf(tasks[0]) + app.stateOf(tasks[1]), "completedopen");
}

TEST_F(GrigliaWorker, ARunOutlivesARestartButNotAMinuteWithNoWorkerAndThenResumes)
{
    const int task = app.open("Long", {"@1 mark at-work", "@1 wait never", kClose});
    auto process = start("hostler", worker());
    awaitRecords("at-work");
    const qint64 agent = pidOfStart(1);
    process->kill();
    process->waitForFinished();
    useWorkersProfile();
    EXPECT_THAT(ok({"task", "list"}), has("running")); // This starts an engine, which the worker must replace.
    process = start("hostler", worker());
    awaitPolls(3);
    EXPECT_TRUE(isAlive(agent));

    const QDeadlineTimer minute(std::chrono::minutes(1));
    process->terminate();
    finish(*process);
    await("the interruption", [agent] { return !isAlive(agent); }, std::chrono::seconds(120));
    EXPECT_TRUE(minute.hasExpired());
    process = start("hostler", worker());
    app.awaitState(task, "completed");
    EXPECT_THAT(endingsOf(awaitSettled(task)), ElementsAre(Ending::Interrupted, Ending::Completed));
    process->terminate();
    finish(*process);
}

class GrigliaUnit : public WithUserManager<GrigliaWorker> {
protected:
    void startUnit(const QString &name, const QString &lines) const
    {
        writeFile(path("home/.config/systemd/user/" + name.section(u'@', 0, 0) + "@.service"),
                  fill("[Service]\nEnvironment=PATH=%1\nWorkingDirectory=%2\n%3\n[Install]\nWantedBy=default.target\n",
                       path("bin"), app.folder(), lines)
                      .toUtf8());
        systemctl({"daemon-reload"});
        ASSERT_EQ(systemctl({"enable", "--now", name}).exitCode, 0);
    }
};

TEST_F(GrigliaUnit, ARunSurvivesARestartOfItsUnitInAScopeOfItsOwn)
{
    const int task = app.open("Long", {"mark at-work", "wait go", kClose});
    startUnit("griglia-agent-worker@codex.service",
              fill("ExecStart=%1 griglia worker --agent=%i\nRestart=always", siblingProgram("hostler")));
    awaitRecords("at-work");
    const qint64 agent = pidOfStart(1);
    EXPECT_THAT(contentOf(fill("/proc/%1/cgroup", agent)), has("/hostler-run-"));
    useWorkersProfile();
    const auto before = status().pid;
    systemctl({"restart", "griglia-agent-worker@codex.service"});
    await("the next worker", [&] { return status().pid && status().pid != before; });
    EXPECT_TRUE(isAlive(agent));
    open("go");
    EXPECT_THAT(endingsOf(awaitSettled(task)), ElementsAre(Ending::Completed));
    EXPECT_THAT(records("starts"), SizeIs(1));
}

TEST_F(GrigliaUnit, ImportReadsTheVariablesThatSystemdGivesTheUnit)
{
    writeFile(path("home/codex.env"), contentOf(sourcePath("tests/fixtures/griglia/odd.env")).toUtf8());
    writeFile(path("bin/griglia-agent-worker.py"),
              fill("#!/bin/sh\nenv -0 > %1.tmp; mv %1.tmp %1\n", path("seen")).toUtf8());
    QFile::setPermissions(path("bin/griglia-agent-worker.py"), QFile::ReadOwner | QFile::ExeOwner);
    startUnit(
        "griglia-agent-worker-shop@codex.service",
        fill("Environment=\"X_UNIT=%p %i\\s100%%\" 'X_PLAIN=overridden' \\\n X_MORE=more\nEnvironmentFile=%h/%i.env\n"
             "EnvironmentFile=-%h/none\nExecStart=%1 --agent=%i",
             path("bin/griglia-agent-worker.py")));
    await("the unit", [this] { return QFile::exists(path("seen")); });
    QStringList systemds =
        contentOf(path("seen")).split(QChar::Null).filter(QRegularExpression("\\A(X_|GRIGLIA_|PATH=)"));
    ok({"griglia", "import"});
    ControlClient client(profile());
    QStringList ours;
    for (const GrigliaConfig config = must(client.call(api::ShowGriglia{{{"shop.codex"}}}));
         const QByteArray &entry : config.variables.entries())
        ours << QString::fromUtf8(entry);
    EXPECT_GT(systemds.size(), 12);
    EXPECT_THAT(ours, testing::UnorderedElementsAreArray(systemds));
}

} // namespace
} // namespace hostler::test
