#include "tests/support/testing.h"
#include "ui/tray.h"

#include <QApplication>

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
    await("the tray", [&] { return QFile::exists(profile().folder() + "/tray.lock"); });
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

/// The real menu, attached to a real engine.
class TrayMenu : public EndToEnd {
protected:
    void SetUp() override
    {
        ok({"daemon", "start"});
        m_engine.startEngine();
    }

    static QList<QAction *> actions()
    {
        for (QWidget *widget : QApplication::topLevelWidgets()) {
            if (const auto *menu = qobject_cast<QMenu *>(widget))
                return menu->actions();
        }
        return {};
    }

    static QAction *awaitItem(const QString &text)
    {
        QAction *found = nullptr;
        await(qPrintable(text), [&] {
            for (QAction *action : actions())
                found = action->text().contains(text) ? action : found;
            return found != nullptr;
        });
        return found;
    }

    ui::Glance::Mood mood() const { return ui::Glance::of(m_engine.view()).mood; }

private:
    ui::EngineWatch m_engine{profile(), [] { return Result<void>(failure("This test hosts no engine.")); }};
    ui::Tray m_tray{m_engine, profile()};
};

TEST_F(TrayMenu, ShowsIdleWorkingPausedTroubleAndStopped)
{
    using Mood = ui::Glance::Mood;
    awaitItem("Hostler — Idle");
    EXPECT_EQ(mood(), Mood::Idle);

    ok({"run", "--detach", "Fix R&D <b>\n" + script({"wait never"})});
    awaitItem("Working: 1 running");
    awaitItem("Fix R&&D <b> — plain, 0:0");
    EXPECT_EQ(mood(), Mood::Working);

    awaitItem("&Pause")->trigger();
    awaitItem("Paused: 1 running");
    awaitItem("&Resume")->trigger();
    awaitItem("&Pause");

    submit({"limit 3600"}, "claude");
    awaitItem("Claude Code has reached its usage limit");
    EXPECT_EQ(mood(), Mood::Trouble);

    ok({"daemon", "stop"});
    awaitItem("&Start");
    EXPECT_EQ(mood(), Mood::Off);
    ok({"daemon", "start"});
    awaitItem("Needs attention: 1 running, 1 queued");

    killEngine();
    awaitItem("This test hosts no engine.");
}

} // namespace
} // namespace hostler::test
