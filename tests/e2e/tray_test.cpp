#include "tests/support/testing.h"

#include <csignal>

namespace hostler::test {
namespace {

using TrayProgram = EndToEnd;

TEST_F(TrayProgram, HostsTheEngineAndItsDeathLeavesTheRunsGoing)
{
    const auto tray = start("hostler-tray", {});
    await("the tray's engine", [&] { return status().pid == tray->processId(); });
    EXPECT_THAT(finish(*start("hostler-tray", {})).errors, has("already in the tray"));
    const QString task = submit({"wait go", "say done"}, "claude");
    ok({"daemon", "restart"});
    EXPECT_EQ(status().pid, tray->processId());

    sendSignal(tray->processId(), SIGTERM);
    EXPECT_EQ(finish(*tray).exitCode, 0);
    open("go");
    EXPECT_EQ(awaitEnd(task).output, "done");
    EXPECT_THAT(records("starts"), SizeIs(1));
}

TEST_F(TrayProgram, AttachesRevivesAKilledEngineAndLeavesAStoppedOne)
{
    ok({"daemon", "start"});
    const auto headless = status().pid;
    const auto tray = start("hostler-tray", {});
    await("the tray", [&] { return QFile::exists(profile().trayLockFile()); });
    EXPECT_EQ(status().pid, headless);
    killEngine();
    await("the tray's engine", [&] { return status().pid == tray->processId(); });

    ok({"daemon", "stop"});
    EXPECT_FALSE(tray->waitForFinished(1500));
    EXPECT_EQ(status().state, EngineState::Stopped);
}

TEST_F(TrayProgram, WithNoDesktopSaysWhatToUse)
{
    environment.remove("QT_QPA_PLATFORM");
    const Output output = finish(*start("hostler-tray", {}));
    EXPECT_EQ(output.exitCode, 1);
    EXPECT_THAT(output.errors, has("hostler daemon start"));
}

} // namespace
} // namespace hostler::test
