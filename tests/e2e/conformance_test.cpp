// What every tool must do, with the real ones against the stand-in model.

#include "control/client.h"
#include "tests/e2e/real_tool.h"

namespace hostler::test {
namespace {

class Conformance : public WithRealTool {
protected:
    /// Of the stand-in's answers, each of which has 100 fresh, 20 cached and 10 output tokens.
    static Usage usageOf(qint64 answers)
    {
        return {.inputTokens = 100 * answers, .outputTokens = 10 * answers, .cacheReadTokens = 20 * answers};
    }

    static Usage tokensOf(const TaskDetails &details)
    {
        Usage usage = details.task.usage;
        usage.costUsd = 0;
        return usage;
    }

    QString awaitFileOf(const QString &task, const QString &name) const
    {
        QString file = show(task).task.checkout.directory + u'/' + name;
        await("the command", [&] { return QFile::exists(file); });
        return file;
    }
};

INSTANTIATE_TEST_SUITE_P(Pinned, Conformance,
                         testing::Values("claude", "codex", "gemini", "opencode", "qwen", "copilot"), nameOfCase);

TEST_P(Conformance, CommitsThroughAnEngineKillAndResumesWithTheRightTokens)
{
    const QString task = ok({"run", "--detach",
                             "Remember the word marmalade.\n"
                             "RUN<<touch started; until test -e go; do sleep 0.1; done; rm started go>>\n"
                             "RUN<<echo first > work.txt && git add -A && git commit -m First>>\n"
                             "SAY<<Committed.>>"});
    const QString folder = QFileInfo(awaitFileOf(task, "started")).path();
    killEngine();
    writeFile(folder + "/go", {});
    await("the command to end, with no engine", [&] { return !QFile::exists(folder + "/go"); });

    const TaskDetails first = awaitEnd(task);
    EXPECT_THAT(endingsOf(first), ElementsAre(Ending::Completed));
    EXPECT_EQ(first.output, "Committed.");
    EXPECT_EQ(git({"diff", "--name-only", "main", first.task.checkout.branch}), "work.txt");
    EXPECT_EQ(tokensOf(first), usageOf(3));
    EXPECT_THAT(tools.sentToModel(), has("running unattended"));

    QFile::remove(path("agent/model"));
    EXPECT_THAT(ok({"task", "reply", task, "RUN<<echo second >> work.txt && git commit -am Second>>\nSAY<<Again.>>"}),
                AllOf(has("git commit -am Second"), has("Again."), has("2 commits")));
    EXPECT_THAT(tools.sentToModel(), has("marmalade"));
    const TaskDetails second = show(task);
    EXPECT_EQ(tokensOf(second), usageOf(5));
    EXPECT_EQ(second.task.session, first.task.session);
    EXPECT_THAT(endingsOf(second), ElementsAre(Ending::Completed, Ending::Completed));
    EXPECT_THAT(said(task), ElementsAre("Committed.", "Again."));
    EXPECT_EQ(std::ranges::count(events(task), EventKind::ToolCall, &Event::kind), 3);
    EXPECT_EQ(git({"status", "--short", "--branch"}), "## main");
}

TEST_P(Conformance, ACancelLeavesNoProcess)
{
    writeFile(path("stay.py"), "import os, time\nos.fork() or os.setsid()\nopen('started', 'w')\ntime.sleep(300)\n");
    const QString task = ok({"run", "--detach", "RUN<<python3 " + path("stay.py") + ">>"});
    const QString folder = QFileInfo(awaitFileOf(task, "started")).path();
    const QString mark = "HOSTLER_RUN_ID=" + status().runs.at(0).id.text;
    const auto countMarked = [&] {
        return std::ranges::count_if(QDir("/proc").entryList({"[0-9]*"}), [&](const QString &pid) {
            // A tool may leave variables out of a command's environment.
            return contentOf("/proc/" + pid + "/environ").contains(mark)
                   || QFile::symLinkTarget("/proc/" + pid + "/cwd") == folder;
        });
    };
    EXPECT_GE(countMarked(), 4);
    ok({"task", "cancel", task});
    EXPECT_THAT(endingsOf(show(task)), ElementsAre(Ending::Cancelled));
    await("the keeper to leave", [&] { return countMarked() == 0; }, std::chrono::seconds(2));
}

TEST_P(Conformance, ResumesItsSessionAfterAStopInTheMiddleOfACommand)
{
    const QString task =
        ok({"run", "--detach", "RUN<<test -e started || { touch started; sleep 300; }>>\nSAY<<Finished.>>"});
    awaitFileOf(task, "started");
    ok({"daemon", "stop"});
    const QString session = show(task).task.session;
    ok({"daemon", "start"});
    const TaskDetails ended = awaitEnd(task);
    EXPECT_THAT(endingsOf(ended), ElementsAre(Ending::Interrupted, Ending::Completed));
    EXPECT_EQ(ended.task.session, session);
}

TEST_P(Conformance, StartsAfreshWhenItsSessionIsGone)
{
    const QString task = run("SAY<<First.>>").task.id.text;
    for (const char *folder : {".claude", ".codex", ".gemini/tmp", ".local/share/opencode", ".qwen", ".copilot"})
        QDir(path("home/") + folder).removeRecursively();
    ok({"task", "reply", task, "SAY<<Second.>>"});
    EXPECT_THAT(endingsOf(show(task)), ElementsAre(Ending::Completed, Ending::SessionLost, Ending::Completed));
}

TEST_P(Conformance, IsHeldAtItsUsageLimit)
{
    environment.remove("ANTHROPIC_API_KEY");
    environment.set("CLAUDE_CODE_OAUTH_TOKEN", RealTools::kKey);
    // Codex words the reset in its own time zone, which need not be the engine's.
    ok({"daemon", "start"});
    environment.set("TZ", "Asia/Kolkata");
    ok({"run", "--detach", "FAIL<<limit>>"});
    const Hold hold = awaitHold();
    EXPECT_EQ(hold.kind, HoldKind::UsageLimit);
    const bool tellsReset = !is("qwen") && !is("copilot");
    EXPECT_NEAR(double(QDateTime::currentDateTimeUtc().secsTo(must(hold.until))), tellsReset ? 3600 : 300, 90);
}

TEST_P(Conformance, IsHeldWhenItsKeyIsRejected)
{
    ok({"run", "--detach", "FAIL<<401>>"});
    EXPECT_EQ(awaitHold().kind, HoldKind::SignedOut);
}

TEST_P(Conformance, IsHeldWhileSignedOut)
{
    tools.signOut(GetParam());
    const QString task = ok({"run", "--detach", "SAY<<Signed in.>>"});
    EXPECT_EQ(awaitHold().kind, HoldKind::SignedOut);
    EXPECT_EQ(show(task).task.state, TaskState::Queued);
}

TEST_P(Conformance, EditsInItsFolderUnaskedAndOutsideOnlyIfTheOwnerAllows)
{
    ok({"daemon", "pause"});
    ok({"config", "set", "workspaces_root", path("work")});
    const QString task = ok({"run", "--detach", "SAY<<Ready.>>"});
    ok({"task", "cancel", task});
    const QString inside = show(task).task.checkout.directory + "/inside.txt";
    ok({"task", "reply", "--detach", task,
        editStep(inside) + editStep(repo() + "/allowed.txt") + editStep(repo() + "/denied.txt") + "SAY<<Went on.>>"});
    ok({"daemon", "resume"});
    // Gemini writes nowhere else, and does not ask.
    for (const QString name : is("gemini") ? std::vector<const char *>() : std::vector{"allowed.txt", "denied.txt"}) {
        await("a request", [&] { return !status().requests.empty() && status().requests[0].subject.contains(name); });
        EXPECT_EQ(contentOf(inside), "edited\n");
        ok({"request", name == u"allowed.txt" ? "allow" : "deny", status().requests.at(0).id.text});
    }
    const TaskDetails ended = awaitEnd(task);
    EXPECT_EQ(ended.output, "Went on.");
    EXPECT_EQ(contentOf(inside), "edited\n");
    EXPECT_EQ(ended.task.reason, is("gemini") ? Ending::Completed : Ending::PartlyRefused);
    EXPECT_EQ(git({"status", "--short"}), is("gemini") ? "" : "?? allowed.txt");
}

TEST_P(Conformance, TellsItsVersionAndModels)
{
    const auto tool = [&] {
        const std::vector<ToolStatus> all = status().tools;
        return *std::ranges::find(all, ToolKey{GetParam()}, &ToolStatus::key);
    };
    ok({"daemon", "start"});
    ControlClient client(profile());
    must(client.call(api::CheckTools()));
    await("the tool's answer", [&] { return !tool().isBeingAsked; });
    EXPECT_THAT(contentOf(sourcePath("tests/real-tools/package.json")), has(u'"' + tool().version + u'"'));
    EXPECT_EQ(tool().signedIn, !is("codex")); // Its own check sees no key of another provider.
    // Copilot lists only GitHub's own.
    EXPECT_EQ(must(client.call(api::ListModels{{GetParam()}})).items.empty(), is("copilot"));
}

} // namespace
} // namespace hostler::test
