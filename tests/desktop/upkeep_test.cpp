#include "tests/desktop/desktop.h"
#include "tests/support/upkeep.h"

#include <QCheckBox>

namespace hostler::test {
namespace {

using UpkeepWindow = OnDesktop<EndToEnd>;

TEST_F(UpkeepWindow, TheDiskPageSaysWhyAFolderIsKeptAndFreesTheRest)
{
    const Task plain = awaitEnd(submitAs("Tidy one", {"write a b", "commit Work"})).task;
    const Task dirty = awaitEnd(submitAs("Untidy one", {"write notes.txt mine"})).task;
    expire(*this, {"finished"});
    ok({"config", "set", "cleanup.enabled", "false"});
    ok({"config", "set", "min_free_space", "999999GB"});
    launch();
    awaitMenu("The disk is nearly full, so no task starts.");
    click("Show the disk");
    clickRow("Folders", "Untidy one");
    awaitText("has untracked files, such as notes.txt");
    click("Open folder");
    await("the folder", [&] { return opener.opened == QStringList("file://" + worksiteOf(dirty)); });
    click(fill("Free %1", sizeText(diskItems(*this).at(worksiteOf(plain)).freeable)));
    awaitText("Nothing to free");
    EXPECT_FALSE(QFile::exists(worksiteOf(plain)));
    EXPECT_TRUE(QFile::exists(worksiteOf(dirty)));
}

TEST_F(UpkeepWindow, TheSettingsSwitchAutostartAndRepairIt)
{
    environment.set("DISPLAY", qEnvironmentVariable("DISPLAY"));
    const QString entry = path("home/.config/autostart/hostler.desktop");
    const auto openSettings = [] {
        click("Settings…");
        click("Desktop");
    };
    launch();
    openSettings();
    click("Start Hostler when I log in");
    await("the entry", [&] { return hostler({"daemon", "autostart", "status"}).exitCode == 0; });
    click("Close");
    QFile::remove(entry);
    openSettings();
    awaitText("hostler.desktop is missing");
    click("Repair");
    await("the entry", [&] { return QFile::exists(entry); });
    click("Start Hostler when I log in");
    await("the entry to go", [&] { return !QFile::exists(entry); });
    EXPECT_FALSE(named<QCheckBox>("Start Hostler when I log in")->isChecked());
}

} // namespace
} // namespace hostler::test
