// The real hostler-tray, seen from outside.

#include "tests/desktop/desktop.h"

namespace hostler::test {
namespace {

class Program : public OnDesktop<EndToEnd> {
protected:
    void SetUp() override
    {
        shareDesktop(*this);
        writeFile(profile().trayStateFile(), {}); // It is not the first run.
    }

    void startTray()
    {
        program = start("hostler-tray", {});
        await("the tray", [this] { return QFile::exists(profile().traySocketFile()); });
    }

    static void awaitWindow(const QString &title)
    {
        await(qPrintable(title), [&] { return hasWindow(title); });
    }

    /// Until the window has the keyboard, keys go nowhere.
    static void pressIn(const QString &title, const QString &keys)
    {
        await("the focus", [&] { return runTool("xdotool", {"getwindowfocus", "getwindowname"}).trimmed() == title; });
        press(keys);
    }

    void askToQuit()
    {
        await("the tray's engine", [this] { return status().pid == program->processId(); });
        task = submit({"@1 wait go", "say done"}, "claude");
        awaitRecords("received");
        finish(*start("hostler-tray", {}));
        runTool("sleep", {"0.3"}); // It has to hear of the run.
        pressIn("Hostler", "ctrl+q");
    }

    std::unique_ptr<QProcess> program;
    QString task;
};

class ProgramOnEachHost : public Program, public testing::WithParamInterface<TrayHost> {};

TEST_P(ProgramOnEachHost, WithNoTrayTheWindowOpensAndAHostThatComesLateGetsTheIcon)
{
    const QDeadlineTimer late(std::chrono::seconds(20));
    startTray();
    awaitWindow("Hostler");
    await("20 s", [&] { return late.hasExpired(); });
    desktop.startTrayHost(GetParam());
    await("the icon", [] { return hasTrayIcon(GetParam()); });
}

TEST_P(ProgramOnEachHost, TheIconComesBackAfterItsHostRestarts)
{
    {
        DesktopPrograms first;
        first.startTrayHost(GetParam());
        startTray();
        await("the icon", [] { return hasTrayIcon(GetParam()); });
    }
    desktop.startTrayHost(GetParam());
    await("the icon", [] { return hasTrayIcon(GetParam()); });
    await("a click to open the window", [] {
        clickTrayIcon(1);
        return hasWindow("Hostler");
    });
}

INSTANTIATE_TEST_SUITE_P(Desktop, ProgramOnEachHost, kBothHosts, testing::PrintToStringParamName());

TEST_F(Program, ASecondLaunchRaisesTheWindowAndClosingItStopsNothing)
{
    desktop.startTrayHost(TrayHost::Embedding);
    startTray();
    await("the tray's engine", [this] { return status().pid == program->processId(); });
    task = submit({"wait go", "say done"});
    EXPECT_FALSE(hasWindow("Hostler"));
    EXPECT_EQ(finish(*start("hostler-tray", {})).exitCode, 0);
    pressIn("Hostler", "ctrl+w");
    await("the window to close", [] { return !hasWindow("Hostler"); });
    open("go");
    EXPECT_EQ(awaitEnd(task).output.trimmed(), "done");
    EXPECT_EQ(status().pid, program->processId());
}

TEST_F(Program, QuitCanLeaveTheRunsToAHeadlessEngine)
{
    startTray();
    askToQuit();
    pressIn("Quit Hostler?", "alt+k");
    EXPECT_EQ(finish(*program).exitCode, 0);
    EXPECT_EQ(status().state, EngineState::Running);
    open("go");
    EXPECT_THAT(endingsOf(awaitEnd(task)), ElementsAre(Ending::Completed));
}

TEST_F(Program, QuitCanStopTheRunsUntilTheNextStart)
{
    startTray();
    askToQuit();
    pressIn("Quit Hostler?", "alt+s");
    EXPECT_EQ(finish(*program).exitCode, 0);
    EXPECT_EQ(status().state, EngineState::Stopped);
    EXPECT_FALSE(isAlive(records("starts").at(0)["pid"].toInteger()));
    ok({"daemon", "start"});
    EXPECT_THAT(endingsOf(awaitEnd(task)), ElementsAre(Ending::Interrupted, Ending::Completed));
}

TEST_F(Program, SaysThatTheEngineWasKilledBringsOneBackAndLeavesAStoppedOne)
{
    // In this process, so that what it says can be read. The engine that it brings back is a sandboxed one.
    ok({"daemon", "start"});
    desktop.startTrayHost(TrayHost::Embedding);
    std::atomic<int> revivals = 0;
    tray.emplace(profile(), environment, [&] {
        ++revivals;
        ok({"daemon", "start"});
        return Result<void>();
    });
    awaitMenu("Hostler — Idle");
    killEngine();
    awaitMenu("Restarting the engine");
    awaitMenu("Hostler — Idle");
    EXPECT_EQ(revivals, 1);

    ok({"daemon", "stop"});
    awaitMenu("Hostler — Stopped");
    runTool("sleep", {"1.5"});
    EXPECT_EQ(revivals, 1);
    tray.reset();
}

} // namespace
} // namespace hostler::test
