// Work moves on to another tool when one runs out, and a share of a quota can be kept back.

#include "tests/e2e/real_tool.h"

namespace hostler::test {
namespace {

class Fallback : public EndToEnd {
protected:
    Fallback() { ok({"config", "set", "tools.claude.fallback", R"(["missing", "codex"])"}); }
};

TEST_F(Fallback, TakesOverTheRunAndTheQueueAndGivesBackOnceTheLimitIsOver)
{
    ok({"config", "set", "max_concurrent", "1"});
    const QString first = ok({"run", "--detach", "--tool", "claude", "--model", "opus",
                              script({"@1 write half.txt one", "@1 say I wrote @/etc/half", "@1 limit 3600",
                                      "@2 run cat half.txt", "@2 say finished"})});
    const QString second = submit({"say queued"}, "claude");
    const TaskDetails moved = awaitEnd(first);
    EXPECT_THAT(endingsOf(moved), ElementsAre(Ending::UsageLimit, Ending::Completed));
    EXPECT_EQ(std::tuple(moved.task.tool.text, moved.task.standsInFor.text), std::tuple("codex", "claude"));
    EXPECT_THAT(ok({"task", "logs", first}), has("Claude Code has run out, so Codex takes over."));
    EXPECT_THAT(contentOf(path("agent/received")),
                AllOf(has(R"(> It said: I wrote \\@/etc/half)"), Not(has("opus")), Not(has("thread/resume"))));
    EXPECT_EQ(awaitEnd(second).task.tool.text, "codex");

    ok({"daemon", "resume"});
    ok({"task", "reply", first, script({"say back"})});
    const Task back = show(first).task;
    EXPECT_EQ(std::tuple(back.tool.text, back.standsInFor.text), std::tuple("claude", ""));
    EXPECT_THAT(records("starts").back()["arguments"].toVariant().toStringList().join(u' '),
                AllOf(has("--model=opus"), Not(has("--resume"))));
}

TEST_F(Fallback, ThatIsOutTooLeavesTheTaskWaitingForItsOwnTool)
{
    ok({"config", "set", "tools.claude.fallback", R"(["spare"])"});
    ok({"config", "set", "tools.spare.base", "claude"});
    ok({"config", "set", "tools.spare.fallback", R"(["claude"])"});
    const QString task = submit({"@1 limit 3", "@2 limit 3600", "say done"}, "claude");
    const TaskDetails ended = awaitEnd(task);
    EXPECT_THAT(endingsOf(ended), ElementsAre(Ending::UsageLimit, Ending::UsageLimit, Ending::Completed));
    EXPECT_EQ(ended.task.tool.text, "claude");
}

TEST_F(Fallback, ThatIsSignedOutCostsTheTaskNoSession)
{
    ok({"config", "set", "tools.claude.fallback", R"(["spare"])"});
    ok({"config", "set", "tools.spare.base", "claude"});
    const TaskDetails ended = complete({"@1 limit 3", "@2 reject-credential", "say done"}, "claude");
    EXPECT_THAT(endingsOf(ended), ElementsAre(Ending::UsageLimit, Ending::SignedOut, Ending::Completed));
    EXPECT_TRUE(records("starts").back()["arguments"].toArray().contains("--resume=" + ended.task.session));
}

TEST_F(Fallback, IsNotUsedForAToolThatIsOnlyBusy)
{
    ok({"config", "set", "tools.claude.max_concurrent", "1"});
    submit({"wait go"}, "claude");
    const QString waiting = submit({"say done"}, "claude");
    EXPECT_EQ(show(waiting).task.state, TaskState::Queued);
    open("go");
    EXPECT_EQ(awaitEnd(waiting).task.tool.text, "claude");
}

using Reserve = WithRealTool;

INSTANTIATE_TEST_SUITE_P(Pinned, Reserve, testing::Values("claude", "codex"), nameOfCase);

TEST_P(Reserve, HoldsAToolThatReportsItsQuotaPastTheMarkAcrossARestart)
{
    environment.remove("ANTHROPIC_API_KEY");
    environment.set("CLAUDE_CODE_OAUTH_TOKEN", RealTools::kKey);
    const QString setting = fill("tools.%1.reserve", GetParam());
    ok({"config", "set", setting, "20%"});
    run("QUOTA<<79>>");
    EXPECT_THAT(ok({"daemon", "status"}), has("79% used"));
    EXPECT_EQ(run("QUOTA<<80>>").task.state, TaskState::Succeeded);
    killEngine();
    const QString task = ok({"run", "--detach", "SAY<<Done.>>"});
    const Hold hold = awaitHold();
    EXPECT_EQ(std::tuple(hold.kind, show(task).task.state), std::tuple(HoldKind::Reserve, TaskState::Queued));
    EXPECT_NEAR(double(QDateTime::currentDateTimeUtc().secsTo(must(hold.until))), 3600, 90);
    ok({"config", "set", setting, "10"});
    EXPECT_EQ(awaitEnd(task).output, "Done.");
}

using RealFallback = WithRealTool;

INSTANTIATE_TEST_SUITE_P(Pinned, RealFallback, testing::Values("claude"), nameOfCase);

TEST_P(RealFallback, FinishesOnCodexWithTheFirstHalfIntact)
{
    environment.remove("ANTHROPIC_API_KEY");
    environment.set("CLAUDE_CODE_OAUTH_TOKEN", RealTools::kKey);
    ok({"config", "set", "tools.claude.fallback", R"(["codex"])"});
    // The stand-in starts the script again for a new session, so the first step does nothing the second time.
    const TaskDetails ended =
        run("RUN<<test -e one || { echo by-$CLAUDECODE > one; git add one; git commit -qm One; echo draft > two; }>>\n"
            "RUN<<echo final >> two; git add -A; git commit -qm Two>>\nLIMIT<<anthropic 1>>\nSAY<<Finished.>>");
    EXPECT_THAT(endingsOf(ended), ElementsAre(Ending::UsageLimit, Ending::Completed));
    EXPECT_EQ(std::tuple(ended.task.tool.text, ended.output), std::tuple("codex", "Finished."));
    const QString &branch = ended.task.checkout.branch;
    EXPECT_EQ(git({"log", "--format=%s", "main.." + branch}), "Two\nOne");
    EXPECT_EQ(git({"show", branch + ":one", branch + ":two"}), "by-1\ndraft\nfinal");
    EXPECT_THAT(tools.sentToModel(), has("> It called Bash: test -e one"));
}

} // namespace
} // namespace hostler::test
