#include "tests/support/screen.h"

#include "platform/this_process.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QComboBox>
#include <QDeadlineTimer>
#include <QFileInfo>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTextEdit>

namespace hostler::test {
namespace {

using platform::TrayHost;

constexpr int kIconSize = 32;
constexpr const char *kWatcher = "org.kde.StatusNotifierWatcher";

QString withoutShortcut(QString text)
{
    return text.replace("&&", "\x01").remove(u'&').replace(u'\x01', u'&');
}

QString askBus(const QString &service, const QString &path, const QStringList &call)
{
    return runTool("dbus-send", QStringList{"--session", "--print-reply", "--dest=" + service, path} + call);
}

QString watcherProperty(const char *name)
{
    return askBus(kWatcher, "/StatusNotifierWatcher",
                  {"org.freedesktop.DBus.Properties.Get", fill("string:%1", kWatcher), fill("string:%1", name)});
}

void awaitService(const char *name)
{
    await(name,
          [name] { return askBus("org.freedesktop.DBus", "/", {"org.freedesktop.DBus.ListNames"}).contains(name); });
}

/// Down to the level below the top one, and no more than fit a screen many times over.
QList<QModelIndex> cellsOf(const QAbstractItemView *view, const QModelIndex &parent = {})
{
    QList<QModelIndex> cells;
    const QAbstractItemModel *model = view->model();
    for (int row = 0; row < std::min(model->rowCount(parent), 500); ++row) {
        for (int column = 0; column < model->columnCount(parent); ++column)
            cells << model->index(row, column, parent);
        if (!parent.isValid())
            cells += cellsOf(view, model->index(row, 0));
    }
    return cells;
}

QString textOf(const QWidget *widget)
{
    if (const auto *label = qobject_cast<const QLabel *>(widget))
        return label->text();
    if (const auto *button = qobject_cast<const QAbstractButton *>(widget))
        return withoutShortcut(button->text());
    if (const auto *text = qobject_cast<const QTextEdit *>(widget))
        return text->toPlainText();
    if (const auto *text = qobject_cast<const QPlainTextEdit *>(widget))
        return text->toPlainText();
    QString rows;
    if (const auto *view = qobject_cast<const QAbstractItemView *>(widget); view && !view->inherits("QHeaderView")) {
        for (const QModelIndex &cell : cellsOf(view)) {
            const QVariant spoken = cell.data(Qt::AccessibleTextRole);
            rows += (cell.column() == 0 ? "\n" : " | ") + (spoken.isValid() ? spoken : cell.data()).toString();
        }
    }
    return rows;
}

void awaitShowing(const QString &what, const std::function<QString()> &shown, const std::function<bool()> &condition)
try {
    await(qPrintable(what), condition);
} catch (const std::runtime_error &) {
    must(failure("Waited in vain for \"%1\". In view:\n%2", what, shown().left(6000)));
}

/// Lets a step wait until its click has arrived.
class InputWatch : public QObject {
public:
    InputWatch() { qApp->installEventFilter(this); }

    bool eventFilter(QObject *target, QEvent *event) override
    {
        hasSeenRelease |= target->isWindowType() && event->type() == QEvent::MouseButtonRelease;
        return false;
    }

    bool hasSeenRelease = false;
};

std::vector<int> windowWidths(const QStringList &search)
{
    const QStringList command = QStringList{"search", "--onlyvisible"} + search << "getwindowgeometry" << "--shell"
                                                                                << "%@";
    std::vector<int> widths;
    for (const QString &line : runTool("xdotool", command).split(u'\n').filter("WIDTH="))
        widths.push_back(line.section(u'=', 1).toInt());
    return widths;
}

QAction *menuItem(const QString &text)
{
    for (QAction *action : trayMenu() ? trayMenu()->actions() : QList<QAction *>()) {
        if (withoutShortcut(action->text()).contains(text))
            return action;
    }
    return nullptr;
}

} // namespace

void moveToOwnDesktop(int argc, char **argv)
{
    if (qEnvironmentVariableIsSet("HOSTLER_TEST_DESKTOP"))
        return;
    std::vector<std::string> command{sourcePath("tests/support/desktop.sh").toStdString(),
                                     QFileInfo("/proc/self/exe").canonicalFilePath().toStdString()};
    command.insert(command.end(), argv + 1, argv + argc);
    must(failure("Cannot start desktop.sh: %1", platform::becomeProgram(command).message().c_str()));
}

QString runTool(const QString &program, const QStringList &arguments)
{
    QProcess process;
    process.start(program, arguments);
    if (!process.waitForStarted())
        must(failure("Cannot start %1. Has tests/run.sh installed it?", program));
    await(qPrintable(program), [&] { return process.state() == QProcess::NotRunning; });
    return QString::fromUtf8(process.readAllStandardOutput());
}

DesktopPrograms::~DesktopPrograms()
{
    for (const auto &process : m_processes) {
        process->kill();
        process->waitForFinished();
    }
}

void DesktopPrograms::start(const QString &program, const QStringList &arguments)
{
    QProcess &process = *m_processes.emplace_back(std::make_unique<QProcess>());
    process.start(program, arguments);
    if (!process.waitForStarted())
        must(failure("Cannot start %1. Has tests/run.sh installed it?", program));
}

void DesktopPrograms::startTrayHost(TrayHost host)
{
    if (host == TrayHost::Embedding) {
        start("trayer",
              {"--edge", "top", "--align", "left", "--widthtype", "pixel", "--width", "120", "--height", "32"});
        await("the panel", [] { return hasWindow("panel"); });
    } else if (host == TrayHost::StatusNotifier) {
        start("status-notifier-watcher");
        awaitService(kWatcher);
        start("gtk-sni-tray-standalone", {"--top", "--beginning", "--size", "32"});
        await("the panel", [] { return watcherProperty("IsStatusNotifierHostRegistered").contains("true"); });
    }
}

void DesktopPrograms::startNotifications()
{
    start("dunst");
    awaitService("org.freedesktop.Notifications");
}

void shareDesktop(Sandbox &box)
{
    box.environment.remove("QT_QPA_PLATFORM");
    for (const char *name : {"DISPLAY", "DBUS_SESSION_BUS_ADDRESS", "XDG_RUNTIME_DIR"})
        box.environment.set(name, qEnvironmentVariable(name));
    box.environment.set("ASAN_OPTIONS", box.environment.value("ASAN_OPTIONS") + ":detect_leaks=0");
}

bool hasTrayIcon(TrayHost host)
{
    if (host == TrayHost::StatusNotifier)
        return watcherProperty("RegisteredStatusNotifierItems").contains("string");
    return std::ranges::any_of(windowWidths({"--class", "Hostler"}), [](int width) { return width <= kIconSize; });
}

bool hasWindow(const QString &title)
{
    return !windowWidths({"--name", u'^' + title + u'$'}).empty();
}

void clickTrayIcon(int button)
{
    runTool("xdotool", {"search", "--onlyvisible", "--name", "^(panel|gtk-sni-tray-standalone)$", "windowraise",
                        "mousemove", "16", "16", "click", asText(button)});
}

QList<QWidget *> widgetsInView()
{
    QList<QWidget *> widgets = QApplication::allWidgets();
    const QWidget *modal = QApplication::activeModalWidget();
    widgets.removeIf(
        [modal](const QWidget *widget) { return !widget->isVisible() || (modal && widget->window() != modal); });
    // Of two with one name, the user means the one in front.
    std::ranges::stable_partition(widgets, [](const QWidget *widget) { return widget->isActiveWindow(); });
    return widgets;
}

QString textInView()
{
    QStringList texts;
    for (const QWidget *widget : widgetsInView())
        texts << textOf(widget);
    texts.removeAll(QString());
    return texts.join(u'\n');
}

void awaitText(const QString &text)
{
    awaitShowing(text, textInView, [&] { return textInView().contains(text); });
}

QWidget *awaitWidget(const QString &name, const QMetaObject &type)
{
    QWidget *found = nullptr;
    awaitShowing(name, textInView, [&] {
        const QList<QWidget *> widgets = widgetsInView();
        const auto match = std::ranges::find_if(widgets, [&](const QWidget *widget) {
            return type.cast(widget) && widget->isEnabled()
                   && (widget->accessibleName() == name
                       || (widget->inherits("QAbstractButton") && textOf(widget) == name));
        });
        if (match == widgets.end()) {
            for (const QWidget *widget : widgets) {
                if (const auto *label = qobject_cast<const QLabel *>(widget); label && label->text() == name)
                    found = qobject_cast<QWidget *>(type.cast(label->buddy()));
            }
        }
        return (found = match == widgets.end() ? found : *match) != nullptr;
    });
    return found;
}

void clickAt(const QWidget *widget, const QPoint &position)
{
    const QPoint point = widget->mapToGlobal(position) * widget->devicePixelRatio();
    const InputWatch input;
    runTool("xdotool", {"windowraise", asText(widget->window()->winId()), "mousemove", asText(point.x()),
                        asText(point.y()), "click", "--delay", "0", "1"});
    await("the click", [&] { return input.hasSeenRelease; });
}

void click(const QString &text)
{
    QPointer<QWidget> target;
    QRect place;
    QRect placeBefore;
    // Twice in the same place, or the layout is still moving it.
    awaitShowing(text, textInView, [&] {
        target.clear();
        for (QWidget *widget : widgetsInView()) {
            const auto *tabs = qobject_cast<QTabBar *>(widget);
            for (int tab = 0; !target && tabs && tab < tabs->count(); ++tab) {
                if (tabs->tabText(tab).startsWith(text))
                    std::tie(target, place) = std::pair(widget, tabs->tabRect(tab));
            }
            if (!target && widget->inherits("QAbstractButton") && widget->isEnabled() && textOf(widget) == text)
                std::tie(target, place) = std::pair(widget, QRect(0, 0, widget->height(), widget->height()));
        }
        const QRect onScreen = target ? place.translated(target->mapToGlobal(QPoint())) : QRect();
        return std::exchange(placeBefore, onScreen) == onScreen && target;
    });
    clickAt(target, place.center());
}

void clickRow(const QString &list, const QString &text)
{
    const auto *view = named<QAbstractItemView>(list);
    QRect place;
    awaitShowing(text, textInView, [&] {
        for (const QModelIndex &cell : cellsOf(view)) {
            if (place.isNull() && cell.data().toString().contains(text))
                place = view->visualRect(cell);
        }
        return !place.isNull();
    });
    clickAt(view->viewport(), place.topLeft() + QPoint(20, place.height() / 2));
}

void typeInto(const QString &field, const QString &text)
{
    const QWidget *editor = named(field);
    clickAt(editor, {12, 10});
    await("the focus", [editor] { return editor->hasFocus(); });
    press("ctrl+a BackSpace");
    runTool("xdotool", {"type", "--delay", "2", "--", QString(text).replace(u'\n', u'\r')});
}

void choose(const QString &box, const QString &choice)
{
    const QPointer choices = named<QComboBox>(box); // A new language replaces it.
    awaitShowing(choice, textInView, [&] { return choices->findText(choice) >= 0; });
    clickAt(choices, {choices->width() - 8, choices->height() / 2});
    await("the choices", [&] { return choices->view()->isVisible(); });
    press("Home " + QString("Down ").repeated(choices->findText(choice)) + "Return");
    await("the choice", [&] { return !choices || !choices->view()->isVisible(); });
}

void press(const QString &keys)
{
    runTool("xdotool", QStringList("key") + keys.split(u' ', Qt::SkipEmptyParts));
}

void awaitDialog()
{
    await("the dialog",
          [] { return QApplication::activeModalWidget() && QApplication::activeModalWidget()->isActiveWindow(); });
}

QMenu *trayMenu()
{
    for (QWidget *widget : QApplication::topLevelWidgets()) {
        if (auto *menu = qobject_cast<QMenu *>(widget); menu && !menu->parent())
            return menu;
    }
    return nullptr;
}

QString menuText()
{
    QStringList lines;
    for (const QAction *action : trayMenu() ? trayMenu()->actions() : QList<QAction *>())
        lines << withoutShortcut(action->text());
    return lines.join(u'\n');
}

void awaitMenu(const QString &text)
{
    awaitShowing(text, menuText, [&] { return menuItem(text) != nullptr; });
}

void clickMenu(TrayHost host, const QString &text)
{
    awaitMenu(text);
    await("the icon", [host] { return hasTrayIcon(host); });
    if (host == TrayHost::Embedding) {
        clickTrayIcon(3);
        await("the menu", [] { return trayMenu()->isVisible(); });
        return clickAt(trayMenu(), trayMenu()->actionGeometry(menuItem(text)).center());
    }
    // The host draws this menu, and has to fetch it first.
    bool isChosen = false;
    const QObject waiting;
    QObject::connect(menuItem(text), &QAction::triggered, &waiting, [&isChosen] { isChosen = true; });
    const auto hostWindows = [] {
        // Off the icon, or its tooltip would count.
        runTool("xdotool", {"mousemove", "1279", "899", "sleep", "0.4"});
        return runTool("xdotool", {"search", "--onlyvisible", "--class", "sni-tray"}).count(u'\n');
    };
    const qsizetype closed = hostWindows();
    const QList<QAction *> actions = trayMenu()->actions();
    const auto above =
        std::count_if(actions.begin(), std::ranges::find(actions, menuItem(text)),
                      [](const QAction *action) { return action->isEnabled() && !action->isSeparator(); });
    QDeadlineTimer nextTry(0);
    await("the menu's item", [&] {
        if (isChosen || !nextTry.hasExpired())
            return isChosen;
        if (hostWindows() == closed) {
            clickTrayIcon(3);
        } else {
            press("Home " + QString("Down ").repeated(above) + "Return");
            nextTry.setRemainingTime(std::chrono::seconds(3));
        }
        return isChosen;
    });
}

} // namespace hostler::test
