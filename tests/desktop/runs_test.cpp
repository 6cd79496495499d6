#include "tests/desktop/desktop.h"
#include "tests/support/history.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QListView>
#include <QScrollBar>
#include <QTableView>
#include <QTextBlock>
#include <QTextBrowser>

namespace hostler::test {
namespace {

using Runs = OnDesktop<EndToEnd>;
using RunsOnEachHost = OnEachHost<EndToEnd>;

QTextBrowser *transcript()
{
    return named<QTextBrowser>("Transcript");
}

void clickInTranscript(const QString &text)
{
    awaitText(text);
    QTextCursor cursor = transcript()->document()->find(text);
    cursor.setPosition(cursor.selectionStart() + 2);
    clickAt(transcript()->viewport(), transcript()->cursorRect(cursor).center());
}

/// The numbers of the steps that the transcript holds.
std::vector<int> stepsShown()
{
    std::vector<int> steps;
    for (const auto &match : QRegularExpression(R"(Step (\d+)\.)").globalMatch(transcript()->toPlainText()))
        steps.push_back(match.captured(1).toInt());
    return steps;
}

bool hasNoGap(const std::vector<int> &steps)
{
    return std::ranges::adjacent_find(steps, [](int one, int next) { return next != one + 1; }) == steps.end();
}

TEST_P(RunsOnEachHost, FromTheFirstRunToATasksDiffAndItsApply)
{
    QFile::remove(path("bin/codex"));
    launch(GetParam());
    awaitText("Welcome to Hostler");
    awaitText("Signed out. Sign in with: claude auth login");
    awaitText("Not found. Install it with: npm install -g @openai/codex");
    writeFile(path("home/.claude/.credentials.json"), "{}");
    click("Look again");
    awaitText("Signed in");

    click("Run a task here");
    typeInto("Task", "Greet R&D\ndo write hello_there.txt hi\ndo wait go\ndo say Done.");
    typeInto("Repository", path("tmp"));
    choose("Tool", "Claude Code");
    click("Run");
    awaitText("is not in a git repository. Name one, or");
    typeInto("Repository", repo());
    click("Run");
    awaitText("Working: 1 running");

    press("ctrl+w");
    await("the window to close", [] { return !hasWindow("Hostler"); });
    menu("D — under a minute");
    awaitText("Greet R&D, Running");
    open("go");
    awaitText("Greet R&D, Finished");
    awaitText("Tokens: 100 in, 10 out");
    click("Changes");
    awaitText("hello_there.txt | not committed | +1");
    awaitText("\n+hi");
    click("Apply");
    awaitText("Applied to main as a fast-forward. It includes 1 file");
    EXPECT_EQ(contentOf(repo() + "/hello_there.txt"), "hi\n");
    EXPECT_EQ(QApplication::focusWidget(), named("Apply")); // Not Retry, which a second Space would press.
}

TEST_P(RunsOnEachHost, TheMenuShowsEachStateAndPausesAndResumes)
{
    launch(GetParam());
    awaitMenu("Hostler — Idle");
    submitAs("Fix a_b", {"wait never"}, "plain");
    awaitMenu("Working: 1 running");
    awaitMenu(GetParam() == TrayHost::StatusNotifier ? "Fix a__b" : "Fix a_b");
    menu("Pause");
    awaitMenu("Paused: 1 running");
    menu("Resume");
    awaitMenu("Working");
    submit({"limit 3600"}, "claude");
    awaitMenu("Claude Code has reached its usage limit");
    ok({"daemon", "stop"});
    awaitMenu("Hostler — Stopped");
    awaitText("Hostler is not running");
    menu("Start");
    awaitMenu("This test hosts no engine.");
}

INSTANTIATE_TEST_SUITE_P(Desktop, RunsOnEachHost, kBothHosts, testing::PrintToStringParamName());

TEST_F(Runs, CancelRetryReplyAndOpenFolderReachTheTask)
{
    const QString task = submit({"@1 wait never", "say ready"}, "claude");
    launch();
    click("Cancel the run");
    EXPECT_EQ(awaitEnd(task).task.state, TaskState::Cancelled);
    click("Retry");
    awaitText("Finished");
    typeInto("Your reply", "do say and more");
    press("ctrl+w");
    await("the window to close", [] { return !hasWindow("Hostler"); });
    clickTrayIcon(1);
    click("Reply"); // What was typed is still there.
    await("the answer", [&] { return said(task).contains("and more"); });
    awaitText("Request\ndo say and more\nand more");
    click("Open folder");
    EXPECT_THAT(opener.opened, ElementsAre("file://" + show(task).task.checkout.directory));
}

TEST_F(Runs, DiscardNamesWhatWouldBeLostAndAsksAgainIfThereIsMore)
{
    const QString task = submit({"write a.txt a", "commit A", "write b.txt b", "mark first", "wait go", "write c.txt c",
                                 "mark second", "wait never"});
    awaitRecords("first");
    launch();
    click("Discard…");
    awaitText("1 commit that no other branch has\n  • uncommitted changes to 1 file: b.txt");
    awaitDialog();
    press("Return"); // The default is to cancel.
    click("Discard…");
    awaitText("Its run is cancelled first.");
    EXPECT_EQ(show(task).task.state, TaskState::Running);

    open("go");
    awaitRecords("second");
    click("Discard and lose the work");
    awaitText("uncommitted changes to 2 files: b.txt, c.txt");
    const QString folder = show(task).task.checkout.directory;
    EXPECT_TRUE(QFile::exists(folder + "/c.txt"));
    click("Discard and lose the work");
    awaitText("Removed the task's folder and the branch");
    EXPECT_FALSE(QFile::exists(folder));
}

TEST_F(Runs, ADiscardGoesOnWhenAnotherRunIsSelected)
{
    awaitEnd(submitAs("Another", {"say done"}));
    const QString task = submit({"write keep.txt hi", "stubborn", "mark ready", "wait never"});
    awaitRecords("ready");
    launch();
    click("Discard…");
    click("Discard and lose the work");
    clickRow("Runs", "Another");
    awaitText("keep.txt hi, Discarded");
    EXPECT_TRUE(show(task).task.discarded);
}

TEST_F(Runs, AnOpenMenuKeepsItsRowsAndADraftOutlastsQuit)
{
    const QString task = submitAs("Soon over", {"wait go"});
    launch();
    click("New task…");
    typeInto("Task", "half a thought");
    click("Cancel");
    awaitMenu("Soon over");
    await("the menu", [] { return clickTrayIcon(3), trayMenu()->isVisible(); });
    open("go");
    await("the end", [&] { return tray->session().status().runs.empty(); });
    EXPECT_THAT(menuText(), has("Soon over"));
    press("Escape");
    awaitMenu("Hostler — Idle");

    tray.reset();
    launch(TrayHost::None);
    emit session().newTaskWanted();
    awaitText("half a thought");
}

TEST_F(Runs, ToolCallsFoldAndOnlyWebLinksOpen)
{
    awaitEnd(submitAs("Links", {"call git status", "say [a page](https://example.com/a?b=1&c=2)",
                                "say [a file](file:///etc/passwd)", "say [a mail](mailto:a@example.com)",
                                "say [a fold](fold:2)", "say <b>markup</b>"}));
    launch();
    awaitText("<b>markup</b>");
    for (const char *link : {"a file", "a mail", "a fold", "a page"})
        clickInTranscript(link);
    EXPECT_THAT(opener.opened, ElementsAre("https://example.com/a?b=1&c=2"));
    EXPECT_THAT(textInView(), Not(has("command: git status")));

    clickInTranscript("Bash");
    awaitText("▾ Bash  \ncommand: git status\ngit status\na page");
    press("Return"); // The cursor is on the same line.
    awaitText("▸ Bash  git status\na page");
}

TEST_F(Runs, ALiveTranscriptFollowsAcrossAnEngineRestartUnlessTheUserReadsAbove)
{
    const QString task = submitAs("Count", {"count 1 80", "wait go", "count 81 160 5", "wait more", "count 161 170"});
    launch();
    awaitText("\n80");
    const QScrollBar *bar = transcript()->verticalScrollBar();
    open("go");
    ok({"daemon", "restart"});
    awaitText("\n160");
    EXPECT_THAT(transcript()->toPlainText(), has(numbers(1, 160).join(u'\n')));
    EXPECT_EQ(bar->value(), bar->maximum());

    clickAt(transcript()->viewport(), {200, 20});
    press("Prior Prior");
    await("the scrolling", [&] { return bar->value() < bar->maximum() - bar->pageStep(); });
    const int reading = bar->value();
    open("more");
    awaitText("\n170");
    EXPECT_EQ(bar->value(), reading);
    click("Go to the end");
    await("the end", [&] { return bar->value() > reading && bar->value() == bar->maximum(); });
}

TEST_F(Runs, ALongTranscriptScrollsBothWaysWithNoGapAndBoundedMemory)
{
    fillTranscript(*this, complete({"say first words"}, "claude").task.id, 1500);
    launch();
    awaitText("Step 500.");
    QScrollBar *bar = transcript()->verticalScrollBar();
    const auto scrollUntil = [bar](QScrollBar::SliderAction action, const char *text) {
        await(text, [&] {
            bar->triggerAction(action);
            EXPECT_TRUE(hasNoGap(stepsShown()));
            EXPECT_LT(stepsShown().size(), 200);
            return transcript()->toPlainText().contains(text);
        });
    };
    scrollUntil(QScrollBar::SliderToMinimum, "first words");
    scrollUntil(QScrollBar::SliderToMaximum, "Step 500.");
    clickAt(transcript()->viewport(), {400, 20});
    press("ctrl+Home");
    awaitText("first words");
    EXPECT_EQ(bar->value(), 0);
}

TEST_F(Runs, AHugeMessageIsCutAndOpensWhole)
{
    awaitEnd(submitAs("Long", {"tell " + numbers(1, 400).join("¶") + "¶the last line"}));
    launch();
    awaitText("Show all of it…");
    EXPECT_THAT(textInView(), Not(has("the last line")));
    clickInTranscript("Show all of it…");
    click("Copy all");
    EXPECT_EQ(QApplication::clipboard()->text(), numbers(1, 400).join(u'\n') + "\nthe last line");
    awaitText("400\nthe last line");
}

TEST_F(Runs, TheListPagesThroughThePastAndSearchesAllOfIt)
{
    fillHistory(*this, 350);
    ok({"daemon", "pause"});
    submitAs("Ação [urgente]", {"say done"});
    launch();
    const auto *list = named<QListView>("Runs");
    await("the whole past", [list] {
        list->verticalScrollBar()->triggerAction(QScrollBar::SliderToMaximum);
        return list->model()->rowCount() == 351;
    });
    EXPECT_EQ(list->model()->index(0, 0).data().toString(), "Ação [urgente]");

    typeInto("Search runs", "task 000017");
    await("one match", [list] { return list->model()->rowCount() == 1; });
    awaitText("Claude Code · 000017");
    typeInto("Search runs", "nothing like it");
    click("Clear the search");
    awaitText("Ação [urgente], Queued");
}

TEST_F(Runs, ANewTaskNeedsNoMouse)
{
    launch();
    awaitText("Welcome to Hostler");
    await("the focus", [] { return QApplication::activeWindow() != nullptr; });
    press("ctrl+n");
    await("the prompt's focus", [] { return named("Task")->hasFocus(); });
    runTool("xdotool", {"type", "do write made.txt by keys\t" + repo()});
    press("Return");
    awaitText("do write made.txt by keys, Finished");
}

using ToolPermissions = OnDesktop<EndToEnd>;

TEST_F(ToolPermissions, AreAllowedFromTheMenu)
{
    launch();
    const QString task = submit({"ask /etc/<b>outside</b>"}, "claude");
    clickMenu(TrayHost::Embedding, "Claude Code asks for a permission");
    awaitText("Write /etc/<b>outside</b>");
    click("Allow");
    EXPECT_EQ(awaitEnd(task).output, "allowed");
}

} // namespace
} // namespace hostler::test
