#include "tests/griglia/griglia.h"

#include <QRegularExpression>

namespace hostler::test {
namespace {

using GrigliaBoard = Griglia;

const QString kClose = "board --done={id} --comment=Fixed";

TEST_F(GrigliaBoard, TakesAndRunsItsOwnTasksOneAtATimeInOrder)
{
    const int others = app.open("For the other agent", {}, "claude");
    const std::array tasks{app.open("First", {"claim", "mark first", "wait go", kClose}),
                           app.open("Second", {"claim", kClose}), app.open("Third", {"claim", kClose})};
    add({"--model=from-flag"});
    awaitRecords("first");
    awaitPolls(2);
    EXPECT_EQ(app.stateOf(tasks[1]), "open");
    open("go");
    for (const int task : tasks)
        EXPECT_EQ(awaitSettled(task).task.state, TaskState::Succeeded);
    EXPECT_THAT(calls().filter(QRegularExpression("--(take|done)")),
                ElementsAre(has("--take=2"), has("--done=2"), has("--take=3"), has("--done=3"), has("--take=4"),
                            has("--done=4")));
    EXPECT_EQ(app.stateOf(others), "open");
    EXPECT_THAT(records("overlaps"), IsEmpty());
    EXPECT_EQ(records("starts").at(0)["folder"], app.folder());
    EXPECT_THAT(contentOf(path("agent/received")), has(R"("model":"from-flag")"));
    EXPECT_THAT(ok({"daemon", "logs"}),
                AllOf(has("dispatching task 2 to codex"), has("task 2: agent session ended with status 0")));
}

TEST_F(GrigliaBoard, MultitasksUpToItsLimitAndAStopEndsOnlyThatTasksWholeTree)
{
    app.multitask();
    const int stopped = app.open("Stopped", {"grandchild", "wait never"});
    const int other = app.open("Other", {"mark other", "wait go", kClose});
    const int third = app.open("Third");
    add();
    const qint64 grandchild = awaitRecords("grandchildren")["pid"].toInteger();
    awaitRecords("other");
    awaitPolls(2);
    EXPECT_EQ(app.stateOf(third), "open");

    app.stop(stopped);
    EXPECT_EQ(awaitSettled(stopped).task.state, TaskState::Cancelled);
    EXPECT_FALSE(isAlive(grandchild));
    app.awaitState(third, "completed");
    open("go");
    EXPECT_EQ(awaitSettled(other).task.state, TaskState::Succeeded);
    EXPECT_EQ(app.stateOf(stopped), "stopped");
}

TEST_F(GrigliaBoard, StartsMoreThanOneSnapshotsShareAtOnceAndThenKeepsToItsInterval)
{
    app.multitask();
    for (int task = 0; task < 12; ++task)
        app.open("Long", {"wait never"});
    add({"--max-parallel=15", "--interval=3600"});
    awaitRecords("starts", 12);
    EXPECT_LE(calls().filter("--worker-json").size(), 4);
}

TEST_F(GrigliaBoard, ARefusedTakeStartsNothingAndAListThatChangesHandsStopsItsRun)
{
    const int moved = app.open("Moved before the take");
    const int running = app.open("Moved in mid-run", {"wait never"});
    open("before-take");
    const auto adding = start("hostler", QStringList{"griglia", "add"} + flags());
    await("the take", [&] { return QFile::exists(path("agent/taking")); });
    app.sql("UPDATE todos SET agent = 'claude' WHERE id = ?", {moved});
    QFile::remove(path("agent/before-take"));
    const qint64 agent = pidOfStart(1);
    EXPECT_EQ(app.stateOf(moved), "open");

    app.sql("UPDATE checklists SET agent = 'claude'");
    EXPECT_EQ(awaitSettled(running).task.state, TaskState::Cancelled);
    EXPECT_FALSE(isAlive(agent));
    EXPECT_THAT(records("starts"), SizeIs(1));
    EXPECT_THAT(calls().filter("--ask"), IsEmpty());
    EXPECT_EQ(finish(*adding).exitCode, 0);
}

TEST_F(GrigliaBoard, ClosingOrAskingStopsNothingAndAnAnswerResumesTheSession)
{
    const int task =
        app.open("Asks", {"@1 board --ask={id} --q=Which?", "@1 wait go", "@2 " + kClose, "@2 wait more", "say bye"});
    add();
    app.awaitState(task, "question");
    awaitPolls(4);
    open("go");
    const TaskDetails asked = awaitSettled(task);
    EXPECT_EQ(asked.task.reason, Ending::Completed);

    app.answer(task);
    app.awaitState(task, "completed");
    awaitPolls(4);
    open("more");
    const TaskDetails closed = awaitSettled(task);
    EXPECT_THAT(endingsOf(closed), ElementsAre(Ending::Completed, Ending::Completed));
    EXPECT_EQ(closed.task.session, asked.task.session);
    EXPECT_THAT(contentOf(path("agent/received")),
                AllOf(has("thread/resume"), has("You have worked on this task before")));
}

TEST_F(GrigliaBoard, ATaskLeftOpenIsRetriedLaterHoldsNothingUpAndEndsInAQuestion)
{
    const int stuck = app.open("Never closed", {"mark stuck", "@4 " + kClose});
    const int behind = app.open("Behind it");
    add();
    app.awaitState(behind, "completed");
    awaitRecords("stuck", 2);
    await("the second miss", [&] { return ok({"daemon", "logs"}).contains("tried again after 4 s"); });
    killEngine(); // The count and the delay outlast it.
    ok({"daemon", "start"});
    app.awaitState(stuck, "question");
    const std::vector<QJsonObject> starts = records("starts");
    ASSERT_THAT(starts, SizeIs(4));
    EXPECT_GE(starts[2]["time"].toDouble() - starts[0]["time"].toDouble(), 2000);
    EXPECT_GE(starts[3]["time"].toDouble() - starts[2]["time"].toDouble(), 4000);
    EXPECT_THAT(app.sql("SELECT question FROM questions").toString(),
                AllOf(has("3 sessions"), has("ended without closing it")));
    EXPECT_EQ(awaitSettled(stuck).task.reason, Ending::LeftOpen);

    app.answer(stuck);
    app.awaitState(stuck, "completed");
}

TEST_F(GrigliaBoard, ACancelHereIsAskedAboutAndNotRetried)
{
    const int task = app.open("Cancelled here", {"wait never"});
    add();
    awaitRecords("starts");
    expectError({"board", "remove", "shop.codex"}, 1, {"not finished"});
    ok({"task", "cancel", status().runs.at(0).task.text});
    app.awaitState(task, "question");
    EXPECT_THAT(app.sql("SELECT question FROM questions").toString(), has("cancelled on"));
    EXPECT_EQ(awaitSettled(task).task.state, TaskState::Cancelled);
    EXPECT_THAT(records("starts"), SizeIs(1));
}

TEST_F(GrigliaBoard, TheBoardsLimitPausesAWorkingTaskAndStartsNothingUntilItEnds)
{
    const int working = app.open("Left working");
    const int waiting = app.open("Open");
    app.sql("UPDATE todos SET working = 1 WHERE id = ?", {working});
    const QDateTime until = QDateTime::currentDateTimeUtc().addSecs(8);
    app.reportLimit("codex", until);
    add({"--interval=600"});
    app.awaitState(working, "paused");
    EXPECT_THAT(app.sql("SELECT phase FROM todos WHERE id = ?", {working}).toString(), has("codex usage limit until"));
    EXPECT_THAT(ok({"board", "list"}), has("usage limit until"));
    app.awaitState(waiting, "completed");
    EXPECT_EQ(app.stateOf(working), "completed");
    EXPECT_GE(records("starts").at(0)["time"].toDouble(), double(until.toSecsSinceEpoch()) * 1000);
}

TEST_F(GrigliaBoard, TheToolsOwnLimitPausesItsTaskAndItsSessionResumesAtTheReset)
{
    const int task = app.open("Runs out", {"@1 limit 5", "@2 " + kClose}, "claude");
    const int behind = app.open("Behind it", {}, "claude");
    add({"--agent=claude", "--interval=600"});
    app.awaitState(task, "paused");
    EXPECT_THAT(app.sql("SELECT phase FROM todos WHERE id = ?", {task}).toString(), has("claude usage limit until"));
    EXPECT_EQ(app.stateOf(behind), "open");
    ok({"daemon", "restart"});
    const TaskDetails ended = awaitSettled(task);
    EXPECT_THAT(endingsOf(ended), ElementsAre(Ending::UsageLimit, Ending::Completed));
    EXPECT_THAT(records("starts").at(1)["arguments"].toVariant().toStringList(),
                Contains("--resume=" + ended.task.session));
    app.awaitState(behind, "completed");
}

TEST_F(GrigliaBoard, AFallbackClosesTheTaskWithNoPause)
{
    ok({"config", "set", "tools.claude.fallback", R"(["codex"])"});
    const int task = app.open("Runs out", {"@1 limit 3600", "@2 " + kClose}, "claude");
    const int behind = app.open("Behind it", {}, "claude");
    add({"--agent=claude", "--interval=600"});
    const TaskDetails ended = awaitSettled(task);
    EXPECT_THAT(endingsOf(ended), ElementsAre(Ending::UsageLimit, Ending::Completed));
    EXPECT_EQ(ended.task.tool.text, "codex");
    app.awaitState(behind, "completed");
    EXPECT_THAT(calls().filter("--pause"), IsEmpty());
}

TEST_F(GrigliaBoard, ARunSurvivesAnEngineKillAndAStopStillReachesIt)
{
    const int task = app.open("Long", {"wait never"});
    add();
    const qint64 agent = pidOfStart(1);
    killEngine();
    ok({"daemon", "start"});
    awaitPolls(3);
    EXPECT_TRUE(isAlive(agent));
    app.stop(task);
    awaitGone(agent);
    EXPECT_THAT(endingsOf(awaitSettled(task)), ElementsAre(Ending::Cancelled));
    EXPECT_THAT(records("starts"), SizeIs(1));
}

TEST_F(GrigliaBoard, AnInterruptedRunResumesOnlyIfTheBoardStillWantsIt)
{
    app.multitask();
    const int wanted = app.open("Wanted", {"@1 mark at-work", "@1 wait never", kClose});
    const int stopped = app.open("Stopped meanwhile", {"mark at-work", "wait never"});
    const int closed = app.open("Closed just before", {kClose, "mark at-work", "wait never"});
    add({"--max-parallel=3"});
    awaitRecords("at-work", 3);
    ok({"daemon", "stop"});
    app.stop(stopped);
    ok({"daemon", "start"});
    EXPECT_THAT(endingsOf(awaitSettled(wanted)), ElementsAre(Ending::Interrupted, Ending::Completed));
    EXPECT_EQ(awaitSettled(stopped).task.state, TaskState::Cancelled);
    EXPECT_EQ(awaitSettled(closed).task.state, TaskState::Succeeded);
    EXPECT_THAT(records("starts"), SizeIs(4));
}

TEST_F(GrigliaBoard, ATaskThatWasClosedJustBeforeItsKeeperDiedIsNotRunAgain)
{
    const int task = app.open("Short", {"say read", "wait frozen", "say unread", "board --done={id}", "wait never"});
    add();
    const auto keeper = static_cast<pid_t>(awaitRecords("starts")["keeper"].toInteger());
    await("its first words", [&] { return !status().runs.empty() && !said(status().runs[0].task.text).isEmpty(); });
    ::kill(keeper, SIGSTOP);
    open("frozen");
    app.awaitState(task, "completed");
    ::kill(keeper, SIGKILL);
    const TaskDetails ended = awaitSettled(task);
    EXPECT_EQ(std::pair(ended.task.state, ended.task.reason),
              std::pair(TaskState::Succeeded, std::optional(Ending::Completed)));
    EXPECT_THAT(endingsOf(ended), ElementsAre(Ending::KeeperLost));
    EXPECT_THAT(said(ended.task.id.text), ElementsAre("read"));
}

TEST_F(GrigliaBoard, APollThatFailsIsGarbledOrHangsStopsNothing)
{
    const int task = app.open("Long", {"wait never"});
    add({"--interval=2"});
    const qint64 agent = pidOfStart(1);
    const auto awaitProblem = [this](const char *words) {
        await(words, [&] { return board().problem.contains(words); });
    };
    for (const auto &[fault, words] : {std::pair("fail", "The database is gone."),
                                       {"garble", "no list of tasks"},
                                       {"hang", "did not finish within 30 seconds"}}) {
        open(fault);
        awaitProblem(words);
        if (fault != std::string_view("hang"))
            awaitPolls(3);
        QFile::remove(path("agent/") + fault);
        await("a good poll", [&] { return !board().trouble; });
    }
    app.sql("UPDATE checklists SET name = 'renamed'");
    awaitProblem("no list of tasks");
    awaitPolls(3);
    app.sql("UPDATE checklists SET name = 'dev'");
    await("a good poll", [&] { return !board().trouble; });
    EXPECT_TRUE(isAlive(agent));
    app.stop(task);
    awaitGone(agent);
}

TEST_F(GrigliaBoard, ReadsEscapesNoticesAndTenThousandCompletedTasks)
{
    app.addCompleted(10'000);
    open("noisy");
    open("little-memory");
    const QString title = R"(grep \<word\> in C:\\<dir\\> $(touch x) "{id}")";
    const int task = app.open(title, {"mark started", "wait never"});
    const int next = app.open("Next");
    add();
    awaitRecords("started");
    EXPECT_THAT(records("received").back()["params"].toObject().value("input")[0][u"text"].toString(),
                has(title + u'\n'));
    app.stop(task);
    EXPECT_EQ(awaitSettled(task).task.state, TaskState::Cancelled);
    EXPECT_EQ(awaitSettled(next).task.state, TaskState::Succeeded);
}

TEST_F(GrigliaBoard, AFinishedTaskWhoseTextBreaksTheFullSnapshotDoesNotBlockNewWork)
{
    app.addCompleted(1);
    app.sql("UPDATE todos SET notes = '<fg=nope>'");
    const std::array tasks{app.open("First"), app.open("Second")};
    add();
    app.awaitState(tasks[1], "completed");
    EXPECT_THAT(board().problem, has("artisan exited with 1"));
}

TEST_F(GrigliaBoard, ACustomCommandGetsItsPlaceholdersAndTheBoardsVariables)
{
    const int task = app.open("Custom", {"env GRIGLIA_NOTE", "env GRIGLIA_TRANSPORT", "env PATH", kClose});
    ok({"daemon", "start"}); // With none of them.
    const QString path = environment.value("PATH") + ":/the/boards/own";
    environment.set("PATH", path);
    environment.set("GRIGLIA_NOTE", "a note");
    environment.set("GRIGLIA_WORKER_DRIVER", "custom");
    environment.set("GRIGLIA_WORKER_EFFORT", "high");
    environment.set("GRIGLIA_WORKER_COMMAND_JSON",
                    R"(["fake-agent","{prompt}","{agent}@{repo}","{model}","{effort}","{{prompt}} {{}}"])");
    add();
    const TaskDetails ended = awaitSettled(task);
    EXPECT_THAT(said(ended.task.id.text), ElementsAre("a note", "local", path));
    EXPECT_THAT(records("starts").at(0)["arguments"].toVariant().toStringList(),
                ElementsAre(has("Do task 1 "), "codex@" + app.folder(), "", "high", "{prompt} {}"));
}

TEST_F(GrigliaBoard, AutoChoosesDockerWhereTheContainerAnswersAndKeepsToIt)
{
    const QString mounted = startContainer("shop-app");
    expectError({"griglia", "add", "--repo", mounted, "--agent=codex", "--transport=docker"}, 1,
                {"No such container: laravel-dev-app"});
    const int task = app.open("In a container", {"wait go", kClose});
    add({"--repo", mounted, "--container=shop-app", "--interval=2"});
    const qint64 agent = pidOfStart(1);
    QFile::rename(path("docker.sock"), path("away.sock"));
    await("the outage", [&] { return board().problem.contains("Cannot connect to the daemon"); });
    QFile::rename(path("away.sock"), path("docker.sock"));
    EXPECT_TRUE(isAlive(agent));
    open("go");
    EXPECT_EQ(awaitSettled(task).task.state, TaskState::Succeeded);
    EXPECT_THAT(ok({"daemon", "logs"}), has("the transport is docker"));
}

TEST_F(GrigliaBoard, SeveralShareOneEngineAndEachIsPausedChangedAndRemovedAlone)
{
    const GrigliaApp blog(*this, "blog", {});
    add({"--interval=2"});
    add({"--interval=2", "--agent=claude"});
    add({"--interval=2", "--repo", blog.folder()});
    EXPECT_THAT(ok({"runtime", "list"}),
                AllOf(has("shop.codex"), has("shop.claude"), has("blog.codex"), has("Connected")));
    ok({"board", "pause", "shop.codex"});
    ok({"daemon", "restart"});
    ok({"logout"});
    const int held = app.open("Held");
    app.awaitState(app.open("For Claude", {}, "claude"), "completed");
    blog.awaitState(blog.open("On the blog"), "completed");
    EXPECT_EQ(app.stateOf(held), "open");

    add({"--interval=2", "--driver=claude"});
    EXPECT_THAT(status().boards, SizeIs(4));
    ok({"board", "resume", "shop.codex"});
    app.awaitState(held, "completed");
    EXPECT_THAT(records("starts").back()["arguments"].toVariant().toStringList(), Contains("-p"));
    ok({"board", "remove", "blog.codex"});
    EXPECT_FALSE(platform::FileLock::isHeld(
        GrigliaConfig{.repository = blog.folder(), .agent = "codex"}.lockFile().toStdString()));
    ok({"daemon", "restart"});
    EXPECT_THAT(status().boards, SizeIs(3));
}

TEST_F(GrigliaBoard, WaitsWhileAStockWorkerHasTheLock)
{
    const int task = app.open("Waits");
    {
        std::error_code error;
        const auto stock = platform::FileLock::acquire(
            fill("/tmp/griglia-agent-worker-%1-codex.lock", digestOf(app.folder(), 12)).toStdString(), {}, error);
        add({"--interval=2"});
        EXPECT_EQ(board().trouble, Trouble::OtherWorker);
        EXPECT_EQ(app.stateOf(task), "open");
    }
    app.awaitState(task, "completed");
}

TEST_F(GrigliaBoard, AddNamesWhatIsWrong)
{
    const auto expectRefusal = [this](const QStringList &more, int code, const QString &words) {
        expectError(QStringList{"griglia", "add"} + flags(more), code, {words});
    };
    expectRefusal({"--repo", path("nowhere")}, 2, "is not a folder");
    expectRefusal({"--agent=../x"}, 2, "cannot be an agent's key");
    expectRefusal({"--interval=soon"}, 2, "--interval must be a whole number");
    expectRefusal({"--container=--privileged"}, 2, "not the name of a container");
    expectRefusal({"--driver=custom"}, 2, "GRIGLIA_WORKER_COMMAND_JSON");
    expectRefusal({"--agent=reviewer"}, 1, "There is no tool \"reviewer\"");
    expectRefusal({"--php=php9"}, 1, "Cannot find \"php9\"");
    expectRefusal({"--repo", repo()}, 1, "cannot be read. artisan exited");
    EXPECT_THAT(status().boards, SizeIs(1));
}

} // namespace
} // namespace hostler::test
