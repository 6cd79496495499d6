// A tool at its usage limit, or signed out, is held as a whole.

#include "tests/support/testing.h"

#include <QThread>

namespace hostler::test {
namespace {

class Limits : public EndToEnd {
protected:
    QStringList queueTen(const QStringList &firstScript, const QStringList &otherScript) const
    {
        ok({"config", "set", "max_concurrent", "1"});
        ok({"daemon", "pause"});
        QStringList tasks{submit(firstScript, "claude")};
        while (tasks.size() < 10)
            tasks << submit(otherScript, "claude");
        ok({"daemon", "resume"});
        return tasks;
    }
};

TEST_F(Limits, HoldTheToolUntilTheResetAcrossARestartWhileOthersGoOn)
{
    const QStringList tasks = queueTen({"@1 limit 10", "say resumed"}, {"say done"});
    const Hold hold = awaitHold();
    const QDateTime reset = must(hold.until);
    EXPECT_EQ(hold.kind, HoldKind::UsageLimit);
    EXPECT_THAT(ok({"daemon", "status"}), has(reset.toUTC().toString("HH:mm")));
    const TaskDetails waiting = show(tasks[0]);
    EXPECT_EQ(waiting.task.state, TaskState::Queued);
    EXPECT_THAT(waiting.holds, ElementsAre(hold));

    killEngine();
    // With one slot in all, this shows that the waiting task takes none.
    EXPECT_EQ(complete({"say other tool"}, "codex").output, "other tool");
    EXPECT_THAT(status().holds, ElementsAre(hold));

    for (const QString &task : tasks)
        EXPECT_EQ(awaitEnd(task).task.state, TaskState::Succeeded);
    const std::vector<QJsonObject> starts = records("starts");
    ASSERT_THAT(starts, SizeIs(12));
    EXPECT_GE(starts[2]["time"].toInteger(), reset.toMSecsSinceEpoch());
    EXPECT_TRUE(starts[2]["arguments"].toArray().contains("--resume=" + waiting.task.session));
    EXPECT_THAT(status().holds, IsEmpty());
}

TEST_F(Limits, AResetInThePastStartsNoLoop)
{
    submit({"limit -60"}, "claude");
    EXPECT_GT(must(awaitHold().until), QDateTime::currentDateTimeUtc().addSecs(60));
    EXPECT_THAT(records("starts"), SizeIs(1));
}

TEST_F(Limits, ResumeLiftsAHoldAndCancelEndsAWaitingTask)
{
    const QString resumed = submit({"@1 limit 3600"}, "claude");
    awaitHold();
    const QString cancelled = submit({"say never"}, "claude");
    ok({"task", "cancel", cancelled});
    ok({"daemon", "pause"});
    ok({"daemon", "resume"});
    EXPECT_THAT(status().holds, SizeIs(1));
    ok({"daemon", "resume"});
    EXPECT_EQ(awaitEnd(resumed).task.state, TaskState::Succeeded);
    EXPECT_THAT(show(cancelled).runs, IsEmpty());
}

TEST_F(Limits, AnAnswerThatOnlyTalksAboutThemSucceeds)
{
    for (const char *tool : {"plain", "claude", "codex"}) {
        const QString answer =
            "say You've hit your usage limit: rate_limit_error 429, try again at 8:02 AM. Not logged in.";
        EXPECT_EQ(complete({answer}, tool).task.reason, Ending::Completed);
    }
    EXPECT_THAT(status().holds, IsEmpty());
}

TEST_F(Limits, ASignedOutToolIsHeldWithOneNoticeUntilTheUserSignsIn)
{
    const QStringList tasks = queueTen({"need-sign-in"}, {"need-sign-in"});
    const Hold hold = awaitHold();
    EXPECT_EQ(hold.kind, HoldKind::SignedOut);
    EXPECT_THAT(hold.message, has("claude auth login"));
    ok({"daemon", "restart"});
    EXPECT_EQ(complete({"say other tool"}).output, "other tool");
    EXPECT_EQ(status().queued(), 10);
    EXPECT_THAT(records("starts"), SizeIs(2));

    writeFile(path("home/.claude/.credentials.json"), "{}");
    for (const QString &task : tasks)
        EXPECT_EQ(awaitEnd(task).task.state, TaskState::Succeeded);
    EXPECT_EQ(contentOf(profile().logFile()).count("is signed out"), 1);
}

TEST_F(Limits, ARunThatStartedBeforeTheSignInDoesNotBringTheHoldBackForGood)
{
    const QString slow = submit({"@1 wait late", "@1 reject-credential"}, "claude");
    const QString quick = submit({"need-sign-in"}, "claude");
    await("a hold", [&] { return !status().holds.empty(); });
    writeFile(path("home/.claude/.credentials.json"), "{}");
    awaitEnd(quick);
    open("late");
    EXPECT_EQ(awaitEnd(slow).task.state, TaskState::Succeeded);
}

TEST_F(Limits, ARejectedCredentialIsNotTriedAgainUntilItChanges)
{
    writeFile(path("home/.claude/.credentials.json"), "old");
    const QString task = submit({"@1 reject-credential"}, "claude");
    awaitHold();
    writeFile(path("home/.claude/history"), "unrelated");
    ok({"daemon", "restart"});
    QThread::sleep(1); // Nothing marks the moment by which a wrong start would have come.
    EXPECT_THAT(records("starts"), SizeIs(1));

    writeFile(path("home/.claude/.credentials.json"), "new");
    EXPECT_EQ(awaitEnd(task).task.state, TaskState::Succeeded);
}

} // namespace
} // namespace hostler::test
