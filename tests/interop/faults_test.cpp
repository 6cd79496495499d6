// Whatever happens to the engine or the server, each message and each result arrives once.

#include "tests/interop/interop.h"

#include <QDirIterator>
#include <QTcpServer>
#include <QTcpSocket>
#include <QThread>

namespace hostler::test {
namespace {

class InteropFaults : public Serving {
protected:
    /// Stops the server itself where the suite was told how, and otherwise cuts the way to it.
    void setServerUp(bool isUp) const
    {
        const QString control = qEnvironmentVariable("HOSTLER_INTEROP_CONTROL");
        if (!control.isEmpty())
            ASSERT_EQ(QProcess::execute(control, {isUp ? "start" : "stop"}), 0);
        else
            isUp ? mend() : fault("down");
    }

    void awaitEnded() const
    {
        await("the run's end", [&] { return lastTask().isFinished(); });
    }

    void expectOneWholeRun(const QString &issue, const QStringList &texts) const
    {
        const QJsonObject task = owner.awaitTask(issue, "completed");
        EXPECT_EQ(textsOf(task), texts);
        EXPECT_EQ(task["usage"][0]["input_tokens"], 100);
        EXPECT_THAT(owner.get(fill("/api/issues/%1/task-runs", issue)).toArray(), SizeIs(1));
        EXPECT_THAT(commentsOn(issue), ElementsAre(texts.last()));
        EXPECT_THAT(records("starts"), SizeIs(1));
        await("the delivery", [&] { return lastTask().delivery == Delivery::Delivered; });
    }
};

TEST_F(InteropFaults, EngineKilledAgainAndAgainInMidRun)
{
    const QString issue = owner.assign(makeAgent({"mark ready", "count 1 300 10"}), "Count");
    awaitRecords("ready");
    for (int kills = 0; kills < 8; ++kills) {
        QThread::msleep(200);
        killEngine();
        ok({"daemon", "start"});
    }
    expectOneWholeRun(issue, numbers(1, 300));
}

TEST_F(InteropFaults, BoardDownForTwentySecondsInMidRun)
{
    const QString issue =
        owner.assign(makeAgent({"count 1 10", "mark ready", "count 11 50 100", "wait back", "count 51 60"}), "Count");
    awaitRecords("ready");
    fault("down");
    QThread::sleep(20);
    mend();
    open("back");
    expectOneWholeRun(issue, numbers(1, 60));
}

TEST_F(InteropFaults, ServerStoppedOverTheRunsEndAndTheEngineRestarted)
{
    const QString issue = owner.assign(makeAgent({"count 1 10", "wait stopped", "count 11 60"}), "Count");
    await("ten messages", [&] { return textsOf(owner.awaitTask(issue, "running")).size() == 10; });
    setServerUp(false);
    open("stopped");
    awaitEnded();
    ok({"daemon", "restart"});
    EXPECT_THAT(ok({"task", "list"}), has("succeeded (not yet delivered)"));
    QThread::sleep(qEnvironmentVariable("HOSTLER_INTEROP_OUTAGE", "2").toULong());
    EXPECT_NE(board().health, Health::Connected);
    setServerUp(true);
    expectOneWholeRun(issue, numbers(1, 60));
}

class InteropLostCall : public InteropFaults, public testing::WithParamInterface<const char *> {};
INSTANTIATE_TEST_SUITE_P(Interop, InteropLostCall,
                         testing::Values("lose /start", "lose /messages", "lose /usage", "lose /complete",
                                         "refuse 429 /claim", "refuse 503 /messages", "refuse 404 /complete",
                                         "refuse 200 /messages", "refuse 200 /start", "refuse 200 /complete",
                                         "refuse 413 /messages", "refuse 403 /complete"),
                         nameOfCase);

TEST_P(InteropLostCall, NothingIsLostOrDoubled)
{
    const QString agent = makeAgent({"count 1 20 10"});
    fault(qPrintable(QString(GetParam()).section(u' ', 0, 0)), QString(GetParam()).section(u' ', 1).toUtf8());
    expectOneWholeRun(owner.assign(agent, "Count"), numbers(1, 20));
    EXPECT_FALSE(QFile::exists(path("agent/lose")) || QFile::exists(path("agent/refuse")));
}

TEST_F(InteropFaults, ATextThatAFirewallForbidsHoldsUpNothingElse)
{
    fault("forbid", "DROP TABLE");
    const QString issue =
        owner.assign(makeAgent({"say before", "say DROP TABLE a", "say after", "say DROP TABLE b"}), "SQL");
    const QJsonObject task = owner.awaitTask(issue, "completed");
    EXPECT_THAT(textsOf(task),
                ElementsAre("before", has("did not take a message"), "after", has("did not take a message")));
    EXPECT_THAT(task["result"]["output"].toString(), has("hostler task logs " + lastTask().id.text));
    await("the delivery's end", [&] { return lastTask().delivery == Delivery::Undelivered; });
    EXPECT_EQ(show(lastTask().id.text).output, "DROP TABLE b");
}

TEST_F(InteropFaults, ANulByteInTheOutputHoldsUpNothing)
{
    const QString issue = owner.assign(
        makeAgent(
            {"say 1",
             "hex "
                 + jsonLine({{"type", "assistant"},
                             {"message", QJsonObject{{"content", QJsonArray{QJsonObject{
                                                                     {"type", "text"},
                                                                     {"text", QString("a") + QChar::Null + u'b'}}}}}}})
                       .toHex(),
             "say 2"}),
        "Binary");
    EXPECT_THAT(textsOf(owner.awaitTask(issue, "completed")), ElementsAre("1", has("b"), "2"));
}

TEST_F(InteropFaults, AResultForATaskThatTheBoardHasFailedIsKeptAsUndelivered)
{
    const QString issue = owner.assign(makeAgent({"wait cut", "say the late result"}), "Late");
    const QJsonObject task = owner.awaitTask(issue, "running");
    fault("down");
    open("cut");
    awaitEnded();
    owner.post(fill("/api/daemon/tasks/%1/fail", task["id"].toString()),
               {{"error", "Too late."}, {"failure_reason", "agent_blocked"}});
    mend();
    await("the verdict", [&] { return lastTask().delivery == Delivery::Undelivered; });
    EXPECT_THAT(ok({"task", "show", lastTask().id.text}),
                AllOf(has("succeeded (undelivered)"), has("the late result")));
}

TEST_F(InteropFaults, ASocketThatDiesInSilenceIsReplaced)
{
    await("the socket", [&] { return relayed().contains("/ws"); });
    fault("freeze", "socket");
    await("a second socket", [&] { return relayed().count("/api/daemon/ws") > 1; });
    owner.awaitTask(owner.assign(makeAgent({"say done"}), "After the silence"), "completed");
}

TEST_F(InteropFaults, ATaskThatRunsHereWithNoRecordIsFailedForARetry)
{
    const QString agent = makeAgent({"mark ready", "wait go"});
    const QString kept = owner.assign(agent, "Kept");
    owner.awaitTask(kept, "running");
    const QJsonObject runtime = owner.runtime("claude");
    killEngine();
    const QString forgotten = owner.assign(agent, "Forgotten");
    const QString task = owner
                             .post("/api/daemon/tasks/claim", {{"daemon_id", runtime["daemon_id"]},
                                                               {"runtime_ids", QJsonArray{runtime["id"]}},
                                                               {"max_tasks", 1}})["tasks"][0]["id"]
                             .toString();
    owner.post(fill("/api/daemon/tasks/%1/start", task));
    ok({"daemon", "start"});
    awaitRecords("ready", 2);
    open("go");
    EXPECT_EQ(owner.awaitTask(forgotten, "completed")["parent_task_id"], task);
    owner.awaitTask(kept, "completed");
    EXPECT_THAT(records("starts"), SizeIs(2));
}

TEST_F(InteropFaults, ACancelEndsTheTreeWithAHintOrWithout)
{
    for (const bool hasHint : {true, false}) {
        const QString agent = makeAgent({"wait never"});
        const QJsonObject task = owner.awaitTask(owner.assign(agent, "Endless"), "running");
        const qint64 pid = awaitRecords("starts", hasHint ? 1 : 2)["pid"].toInteger();
        owner.post(hasHint ? fill("/api/tasks/%1/cancel", task["id"].toString())
                           : fill("/api/agents/%1/archive", agent));
        await("the acknowledgement", [&] { return relayed().contains(task["id"].toString() + "/cancel-ack"); });
        EXPECT_FALSE(isAlive(pid));
        EXPECT_EQ(lastTask().state, TaskState::Cancelled);
    }
}

TEST_F(InteropFaults, AFailureNamesTheMachineAndWhoMustAct)
{
    const QJsonObject failed = owner.awaitTask(owner.assign(makeAgent({"full-context"}), "Fails"), "failed");
    EXPECT_THAT(failed["error"].toString(),
                AllOf(has("On test-machine: Prompt is too long"), has(owner.email.section(u'@', 0, 0))));
}

TEST_F(InteropFaults, AShortUsageLimitIsWaitedOutAndOneThatOutlastsTheTokenFailsTheTask)
{
    const QJsonObject resumed =
        owner.awaitTask(owner.assign(makeAgent({"@1 limit 2", "say resumed"}), "Short"), "completed");
    EXPECT_EQ(resumed["usage"][0]["input_tokens"], 200);

    const QJsonObject failed = owner.awaitTask(owner.assign(makeAgent({"limit 200000"}), "Long"), "failed");
    EXPECT_EQ(failed["failure_reason"], "agent_error.provider_quota_limit");
    EXPECT_THAT(failed["error"].toString(), has(must(status().holds.at(0).until).toUTC().toString("yyyy-MM-dd HH:mm")));
}

TEST_F(InteropFaults, AFallbackFinishesTheTaskAndTakesTheNextOneButLendsNoSession)
{
    ok({"config", "set", "tools.claude.fallback", R"(["codex"])"});
    const QString agent = makeAgent({"@1 limit 200000", "say finished"}, {{"model", "opus"}});
    const QString issue = owner.assign(agent, "Runs out");
    EXPECT_EQ(owner.awaitTask(issue, "completed").value("result")["output"], "finished");
    EXPECT_EQ(lastTask().tool.text, "codex");
    EXPECT_THAT(relayed(), Not(has(lastTask().session)));
    owner.awaitTask(owner.assign(makeAgent({"say next"}), "Next"), "completed");
    EXPECT_EQ(lastTask().tool.text, "codex");
}

TEST_F(InteropFaults, OneAgentsRejectedKeyFailsItsTaskAndHoldsNobodyElse)
{
    const QString agent =
        makeAgent({"reject-credential"}, {{"custom_env", QJsonObject{{"ANTHROPIC_API_KEY", "rejected-key"}}}});
    EXPECT_THAT(owner.awaitTask(owner.assign(agent, "Own key"), "failed")["error"].toString(),
                has("agent's own environment"));
    EXPECT_THAT(status().holds, IsEmpty());
}

TEST_F(InteropFaults, ARemoteThatNeverAnswersTimesOutCanBeCancelledAndHoldsUpNoOther)
{
    QTcpServer silent;
    ASSERT_TRUE(silent.listen(QHostAddress::LocalHost));
    const QString stuck = listRepository(fill("git://127.0.0.1:%1/stuck.git", silent.serverPort()));
    const QString agent =
        makeAgent({shellStep(fill("multica repo checkout %1 2> %2 || true", stuck, path("agent/error")))});
    const QJsonObject task = owner.awaitTask(owner.assign(agent, "Stuck"), "running");
    await("the fetch", [&] { return silent.hasPendingConnections(); });
    const QTcpSocket *fetch = silent.nextPendingConnection();

    owner.awaitTask(owner.assign(makeAgent({shellStep("multica repo checkout " + shareRepository())}), "Other"),
                    "completed");
    owner.post(fill("/api/tasks/%1/cancel", task["id"].toString()));
    await("git to hang up", [&] { return fetch->state() == QAbstractSocket::UnconnectedState; });

    ok({"config", "set", "fetch_timeout", "2s"});
    owner.awaitTask(owner.assign(agent, "Times out"), "completed");
    EXPECT_THAT(contentOf(path("agent/error")), AllOf(has(stuck), has("no answer for 2 seconds")));
}

TEST_F(InteropFaults, AnAgentsCheckoutOutlastsAKilledEngine)
{
    commitFile(repo(), ".gitattributes", "README filter=slow\n");
    git({"config", "--global", "filter.slow.smudge",
         fill("touch %1/smudging; while ! test -e %1/go; do sleep 0.05; done; cat", path("agent"))});
    const QString issue = owner.assign(makeAgent({shellStep(fill("cat $(multica repo checkout %1)/README > %2",
                                                                 shareRepository(), path("agent/seen")))}),
                                       "Check out");
    await("the checkout", [&] { return QFile::exists(path("agent/smudging")); });
    killEngine();
    QThread::msleep(500); // The agent's command meets a closed port.
    ok({"daemon", "start"});
    open("go");
    owner.awaitTask(issue, "completed");
    EXPECT_EQ(contentOf(path("agent/seen")), "one\ntwo\nthree\n");
}

TEST_F(InteropFaults, BackslashesInAResultAreShownAsTheyAre)
{
    const QString result = R"(C:\new\table and \\server\r)";
    const QString issue = owner.assign(makeAgent({"say " + result}), "Paths");
    owner.awaitTask(issue, "completed");
    EXPECT_THAT(commentsOn(issue), ElementsAre(result));
}

TEST_F(InteropFaults, SecretsReachNoLogOrUploadAndAgentsNeverGetTheUsersToken)
{
    environment.set("MULTICA_TOKEN", owner.token);
    environment.set("JIRAYA_TOKEN", owner.token);
    ok({"daemon", "restart"});
    const QString comment =
        shellStep(fill("env > %1\nmultica issue create --title Leak --description \"$SERVICE_TOKEN\" > /dev/null",
                       path("agent/environment")));
    const QJsonObject more{{"custom_env", QJsonObject{{"SERVICE_TOKEN", "made-up-secret-1"}}},
                           {"custom_args", QJsonArray{"--api-key", "made-up-secret-2"}}};
    const QString issue = owner.assign(
        makeAgent({comment, "env MULTICA_TOKEN", "call use made-up-secret-2", "say made-up-secret-1 made-up-secret-2"},
                  more),
        "Secrets");
    owner.awaitTask(issue, "completed");
    EXPECT_THAT(contentOf(path("agent/environment")), AllOf(has("MULTICA_TOKEN=mat_"), Not(has(owner.token))));
    EXPECT_THAT(relayed(), AllOf(has("[hidden] [hidden]"), Not(has("made-up-secret")), Not(has("mat_"))));

    const QByteArray taskToken =
        "mat_" + contentOf(path("agent/environment")).section("MULTICA_TOKEN=mat_", 1).section(u'\n', 0, 0).toUtf8();
    await("the records to go",
          [&] { return isEmptyFolder(profile().claimsFolder()) && isEmptyFolder(profile().runsFolder()); });
    for (QDirIterator file(profile().folder(), QDir::Files | QDir::NoSymLinks, QDirIterator::Subdirectories);
         file.hasNext();) {
        const QByteArray content = must(readFile(file.next()));
        EXPECT_FALSE(content.contains("made-up-secret") || content.contains(taskToken))
            << file.filePath().toStdString();
    }
}

} // namespace
} // namespace hostler::test
