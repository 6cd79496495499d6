#include "tests/desktop/desktop.h"
#include "tests/update/releases.h"

#include <QRegularExpression>

namespace hostler::test {
namespace {

using UpdateWindow = OnDesktop<Interop>;

TEST_F(UpdateWindow, ThisMachinesRuntimeShowsTheNotesAndTheProgress)
{
    const Releases releases(*this);
    releases.offer();
    setUpHostler();
    launch();
    click("Runtimes");
    click("Check for updates");
    awaitText("Horses are fed <b>twice</b> as fast.");
    writeFile(path("feed/stall"), {});
    click("Update to 1.1.0");
    await("half of it",
          [] { return menuText().contains(QRegularExpression(R"(Downloading version 1.1.0… (4\d|50)%)")); });
    if (const QString folder = qEnvironmentVariable("HOSTLER_SCREENSHOTS"); !folder.isEmpty())
        named("Runtimes")->window()->grab().save(folder + "/update.png");
    QFile::remove(path("feed/stall"));
    awaitText("Hostler is now version 1.1.0.");
}

using UpdateInTray = EndToEnd;

TEST_F(UpdateInTray, OneClickMovesTheTrayAndItsEngineWhileFiveRunsStream)
{
    Releases releases(*this);
    releases.offer();
    shareDesktop(*this);
    writeFile(profile().trayStateFile(), {});
    DesktopPrograms desktop;
    desktop.startTrayHost(TrayHost::Embedding);
    const auto tray = start("hostler-tray", {});
    await("the tray", [&] { return status().pid == tray->processId() && hasTrayIcon(TrayHost::Embedding); });
    releases.startRuns(5);

    clickTrayIcon(3);
    runTool("sleep", {"0.5"});
    press("Up Up Return"); // It lies just above Quit.
    await("the new version", [&] { return status().version == u"1.1.0" && status().pid == tray->processId(); });
    await("its icon", [] { return hasTrayIcon(TrayHost::Embedding); });
    await("the updater", [&] { return status().update.stage == UpdateStage::Installed; });
    std::cout << "The engine was away for " << releases.msAway() << " ms.\n";
    releases.expectRunsWhole();
}

} // namespace
} // namespace hostler::test
