// Every view in each language. HOSTLER_SCREENSHOTS names a folder that gets a picture of each, light and dark.

#include "tests/desktop/desktop.h"
#include "tests/support/griglia_app.h"
#include "ui/status_icon.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAccessible>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QMenu>
#include <QScopeGuard>

#include <numeric>

namespace hostler::test {
namespace {

/// As the view of this class says it now.
QString in(const char *view, const char *english)
{
    return QCoreApplication::translate(QByteArray("hostler::ui::") + view, english).remove(u'&');
}

void expectWhole(const QWidget *widget, const QString &view)
{
    const std::string where =
        fill("%1: %2 %3", view, widget->metaObject()->className(), widget->property("text").toString()).toStdString();
    const auto *label = qobject_cast<const QLabel *>(widget);
    if (label && label->wordWrap()) {
        EXPECT_GE(label->height(), label->heightForWidth(label->width())) << where;
    } else if (label || widget->inherits("QPushButton") || widget->inherits("QRadioButton")
               || widget->inherits("QCheckBox")) {
        EXPECT_GE(widget->width(), widget->sizeHint().width()) << where;
    }
    const bool takesKeys = (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy();
    if (const QAccessibleInterface *spoken = QAccessible::queryAccessibleInterface(const_cast<QWidget *>(widget));
        takesKeys) {
        EXPECT_FALSE(spoken->text(QAccessible::Name).isEmpty() && !widget->inherits("QComboBox")) << where;
    }
}

class InteropTour : public OnDesktop<Interop>, public testing::WithParamInterface<const char *> {
protected:
    void look(const QString &view, QWidget *window = nullptr)
    {
        runTool("xdotool", {"mousemove", "1279", "899", "sleep", "0.25"});
        window = window ? window : QApplication::activeWindow();
        ASSERT_NE(window, nullptr) << view.toStdString();
        for (const QWidget *widget : window->findChildren<QWidget *>()) {
            if (widget->isVisible())
                expectWhole(widget, view);
        }
        const QString folder = qEnvironmentVariable("HOSTLER_SCREENSHOTS");
        for (const char *appearance : folder.isEmpty() ? std::vector<const char *>() : std::vector{"dark", "light"}) {
            ok({"config", "set", "appearance", appearance});
            runTool("sleep", {"0.6"});
            EXPECT_TRUE(window->grab().save(fill("%1/%2-%3-%4.png", folder, view, GetParam(), appearance)));
        }
    }

    void lookAtDialog(const QString &view)
    {
        awaitDialog();
        look(view);
        press("Escape");
        await("the dialog to close", [] { return !QApplication::activeModalWidget(); });
    }

    void visit(ui::Page page, const QString &task = {}) { emit session().openWanted({.page = page, .task = {task}}); }

    void tourWhileEmpty()
    {
        awaitText("claude auth login");
        look("welcome");
        for (const auto &[page, name] : {std::pair(ui::Page::Requests, "no-requests"),
                                         {ui::Page::Runtimes, "no-runtimes"},
                                         {ui::Page::Disk, "no-folders"},
                                         {ui::Page::Boards, "no-boards"}}) {
            visit(page);
            look(name);
        }
        click(in("BoardsPage", "Connect a board"));
        typeInto(in("AddBoardDialog", "Server"), relayUrl);
        click(in("AddBoardDialog", "Sign in"));
        named(in("AddBoardDialog", "Copy the link"));
        lookAtDialog("add-board");
        click(in("MainWindow", "&New task…"));
        lookAtDialog("new-task");
        click(in("MainWindow", "&Settings…"));
        for (const char *tab : {"Runs", "Tools", "Boards", "Disk", "Desktop"}) {
            await("the settings", [] { return qobject_cast<QDialog *>(QApplication::activeWindow()); });
            click(in("SettingsDialog", tab));
            look(QString("settings-%1").arg(tab).toLower());
        }
        click(in("SettingsDialog", "Close"));
    }

    void tourRuns()
    {
        commitFile(repo(), "src/session.py",
                   "import time\n\n\ndef is_valid(session):\n    return session.ends > time.time()\n");
        const QString edit =
            shellStep("sed -i 's/import time/from .clock import now/; s/time.time()/now() - GRACE/; 1a GRACE = 2' "
                      "src/session.py\n"
                      "printf 'import time\\n\\n\\ndef now():\\n    return time.monotonic()\\n' > src/clock.py");
        const QString failed = submitAs("Migrate the billing tables", {"say Starting.", "exit 3"}, "plain");
        awaitEnd(submitAs("Update the changelog for 2.4", {"say Done."}, "codex"));
        const QString done = submitAs(
            "Fix the flaky login test",
            {"say I will run the test a few times first.", "call pytest tests/test_login.py --count 20",
             "call grep -rn \"time.time\" src", edit, "commit Use one clock",
             "write tests/test_clock.py assert now() > 0",
             "tell The test failed when a session expired **between two reads of the clock**.¶¶"
             "- `is_valid` now reads one clock, from the new `src/clock.py`¶- A session gets two seconds of grace¶¶"
             "```python¶return session.ends > now() - GRACE¶```¶¶| Run | Passed |¶|---|---|¶| Before | 17 of 20 |¶| "
             "After | 20 of 20 |¶¶"
             "See [the Python docs](https://docs.python.org/3/library/time.html) on monotonic clocks."});
        awaitEnd(done);
        submitAs("Add rate limits to the public API", {"say Reading the handlers.", "wait never"});
        submitAs("Upgrade the test runner", {"wait never"}, "codex");
        visit(ui::Page::Runs, done);
        awaitText("monotonic clocks");
        look("transcript");
        click(in("RunView", "Changes"));
        awaitText("+GRACE = 2");
        look("changes");
        click(in("RunActions", "Discard…"));
        lookAtDialog("discard");
        visit(ui::Page::Runs, failed);
        named(in("ChangesView", "Look again"));
        look("failed");
        ok({"config", "set", "cleanup.finished", "1s"});
        visit(ui::Page::Disk);
        clickRow(in("DiskPage", "Folders"), "Fix the flaky login test");
        look("disk");
    }

    void tourBoards()
    {
        setUpHostler();
        ok({"runtime", "visibility", owner.runtime("claude").value("id").toString(), "public"});
        const Person guest = join("admin");
        guest.assign(makeAgent({"say done"}, {}, &guest), "Review the release notes");
        guest.make(fill("/api/workspaces/%1/runtime-profiles", guest.workspace),
                   {{"display_name", "Team wrapper"}, {"protocol_family", "claude"}, {"command_name", "fake-agent"}});
        submitAs("Set up the staging proxy", {"quota 62", "ask /etc/nginx/sites-enabled/staging"});
        await("the requests", [&] { return status().requests.size() == 3; });
        submit({"limit 3600"}, "claude");
        await("the hold", [&] { return !status().holds.empty(); });
        visit(ui::Page::Requests);
        named(in("RequestsPage", "Read the task"));
        look("requests");
        const GrigliaApp shop(*this, "shop", {});
        ok({"griglia", "add", "--repo", shop.folder(), "--agent=codex", "--php", shop.php()});
        const auto removeLock = qScopeGuard(
            [&] { QFile::remove(GrigliaConfig{.repository = shop.folder(), .agent = "codex"}.lockFile()); });
        visit(ui::Page::Boards);
        click(in("BoardCard", "Edit…"));
        named(in("GrigliaDialog", "Save"));
        lookAtDialog("griglia");
        click(in("BoardCard", "Test the connection"));
        look("boards");
        click(in("BoardCard", "Guests…"));
        awaitText("bubblewrap");
        lookAtDialog("guests");
        click(in("BoardCard", "Remove…"));
        lookAtDialog("remove-board");
        visit(ui::Page::Runtimes);
        clickRow(in("RuntimesPage", "Runtimes"), "Claude Code");
        look("runtimes");
        click(QCoreApplication::translate("Words", "Private"));
        lookAtDialog("go-private");
        clickRow(in("RuntimesPage", "Runtimes"), "Codex");
        click(QCoreApplication::translate("Words", "Public"));
        lookAtDialog("go-public");
        click(in("RuntimesPage", "Add a custom runtime…"));
        lookAtDialog("custom-runtime");
    }
};

TEST_P(InteropTour, NothingIsCutOffAndEveryControlHasAName)
{
    ok({"config", "set", "language", GetParam()});
    launch();
    tourWhileEmpty();
    tourRuns();
    tourBoards();
    click(in("MainWindow", "Quit"));
    lookAtDialog("quit");
    clickTrayIcon(3);
    await("the menu", [] { return trayMenu()->isVisible(); });
    look("menu", trayMenu());
    press("Escape");
    ok({"daemon", "stop"});
    visit(ui::Page::Runs);
    look("stopped", named(in("MainWindow", "Start Hostler"))->window());
}

INSTANTIATE_TEST_SUITE_P(Desktop, InteropTour, testing::Values("en", "it", "pt_BR"), nameOfCase);

TEST(StatusIcon, EachStateHasAShapeOfItsOwnAtTheSmallestSize)
{
    using enum ui::Glance::Mood;
    const std::vector<QIcon> icons{
        ui::statusIcon(Idle),   ui::statusIcon(Working, 1), ui::statusIcon(Working, 20),  ui::statusIcon(NeedsYou),
        ui::statusIcon(Paused), ui::statusIcon(Lost),       ui::statusIcon(Disconnected), ui::statusIcon(Off)};
    // Each pixel is empty, white or coloured, whatever the colour.
    const auto shapeOf = [](const QIcon &icon) {
        const QImage image = icon.pixmap({16, 16}, 1).toImage();
        std::string shape;
        for (int pixel = 0; pixel < 16 * 16; ++pixel) {
            const QColor colour = image.pixelColor(pixel % 16, pixel / 16);
            shape += colour.alpha() < 128 ? ' ' : colour.lightness() > 190 ? 'o' : '#';
        }
        return shape;
    };
    for (std::size_t one = 0; one < icons.size(); ++one) {
        for (std::size_t other = 0; other < one; ++other) {
            const std::string first = shapeOf(icons[one]);
            const std::string second = shapeOf(icons[other]);
            EXPECT_GE(
                std::inner_product(first.begin(), first.end(), second.begin(), 0, std::plus(), std::not_equal_to()), 8)
                << one << " and " << other;
        }
    }
    if (const QString folder = qEnvironmentVariable("HOSTLER_SCREENSHOTS"); !folder.isEmpty()) {
        for (std::size_t index = 0; index < icons.size(); ++index)
            icons[index].pixmap({22, 22}, 2).save(fill("%1/icon-%2.png", folder, index));
    }
}

} // namespace
} // namespace hostler::test
