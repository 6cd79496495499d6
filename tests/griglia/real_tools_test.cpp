// The real Claude Code and Codex on a Griglia board, each in its default mode.

#include "tests/griglia/griglia.h"
#include "tests/support/real_tools.h"

namespace hostler::test {
namespace {

class GrigliaRealTool : public Griglia, public testing::WithParamInterface<const char *> {
protected:
    /// The script is the one command of the task's first session, and `later` that of each one after it.
    int openWith(const QString &first, const QString &later = {}) const
    {
        const int id = app.sql("SELECT count(*) + 1 FROM todos").toInt();
        writeFile(path(fill("task%1.sh", id)), fill("set -e\nif [ \"$GRIGLIA_TRANSPORT\" = docker ]; then php=\"docker "
                                                    "exec $GRIGLIA_CONTAINER php\"; else php=$GRIGLIA_PHP; fi\n"
                                                    "board() { $php artisan griglia:check --agent=%1 \"$1=%2\" $2; }\n"
                                                    "await() { touch at-$1; until [ -e $1 ]; do sleep 0.1; done; }\n"
                                                    "if [ -e seen%2 ]; then\n:\n%4\nelse\ntouch seen%2\n%3\nfi\n",
                                                    GetParam(), id, first, later)
                                                   .toUtf8());
        return app.open(fill("RUN<<sh ../task%1.sh>>", id), {}, GetParam());
    }

    void serve(const QStringList &more = {}) const
    {
        add(QStringList{"--agent", GetParam(), "--php", app.php()} + more);
    }
    void awaitGate(const char *gate) const
    {
        await(gate, [&] { return QFile::exists(app.folder() + "/at-" + gate); });
    }

    RealTools tools{*this};
};

INSTANTIATE_TEST_SUITE_P(Pinned, GrigliaRealTool, testing::Values("claude", "codex"), nameOfCase);

TEST_P(GrigliaRealTool, AsksPausesAndClosesInOneSessionThroughAnEngineKill)
{
    const int task = openWith(
        "board --ask --q=Which?",
        "if [ ! -e paused ]; then touch paused; board --pause; else await go; board --done --comment=Fixed; fi");
    serve();
    app.awaitState(task, "question");
    const QString session = awaitSettled(task).task.session;
    app.answer(task);
    awaitGate("go");
    killEngine();
    writeFile(app.folder() + "/go", {});
    app.awaitState(task, "completed");
    ok({"daemon", "start"});
    const TaskDetails ended = awaitSettled(task);
    EXPECT_THAT(endingsOf(ended), ElementsAre(Ending::Completed, Ending::Completed, Ending::Completed));
    EXPECT_EQ(std::pair(ended.task.state, ended.task.session), std::pair(TaskState::Succeeded, session));
    EXPECT_EQ(app.sql("SELECT claude_comment FROM todos").toString(), "Fixed");
    EXPECT_THAT(tools.sentToModel(), has("Start with AGENTS.md"));
}

TEST_P(GrigliaRealTool, AStopAndAReassignmentEndItsCommands)
{
    const int stopped = openWith("await one; touch survived");
    const int moved = openWith("await two; touch survived");
    QDir().mkpath(app.folder() + "/.git"); // As a stopped Codex may leave it.
    app.sql("UPDATE checklists SET agent = ?", {GetParam()});
    app.sql("UPDATE todos SET agent = NULL");
    serve();
    awaitGate("one");
    app.stop(stopped);
    EXPECT_EQ(awaitSettled(stopped).task.state, TaskState::Cancelled);
    awaitGate("two");
    app.sql("UPDATE checklists SET agent = ?", {GetParam() == std::string_view("codex") ? "claude" : "codex"});
    EXPECT_EQ(awaitSettled(moved).task.state, TaskState::Cancelled);
    for (const char *gate : {"/one", "/two"})
        writeFile(app.folder() + gate, {});
    finish(*start("sleep", {"0.5"}));
    EXPECT_FALSE(QFile::exists(app.folder() + "/survived"));
}

TEST_P(GrigliaRealTool, ClosesATaskThroughDockersSocketAndCommitsInTheApplication)
{
    const QString mounted = startContainer("laravel-dev-app");
    const int task = openWith("git add -A; git commit -qm Work; board --done");
    serve({"--repo", mounted});
    EXPECT_EQ(awaitSettled(task).task.reason, Ending::Completed);
    EXPECT_EQ(app.stateOf(task), "completed");
    EXPECT_EQ(git({"log", "-1", "--format=%s"}, mounted), "Work");
}

TEST_P(GrigliaRealTool, AtItsUsageLimitTheTaskIsPausedWithTheResetTime)
{
    // Claude Code knows usage limits only for a subscription.
    environment.remove("ANTHROPIC_API_KEY");
    environment.set("CLAUDE_CODE_OAUTH_TOKEN", "dummy-key-for-tests");
    const int task = app.open("FAIL<<limit>>", {}, GetParam());
    serve();
    app.awaitState(task, "paused");
    EXPECT_THAT(app.sql("SELECT phase FROM todos").toString(), has("usage limit until"));
}

} // namespace
} // namespace hostler::test
