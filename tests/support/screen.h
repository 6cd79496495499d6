#pragma once

// Works the user interface as a person does: with the X server's pointer and keyboard, on what is in view.

#include "platform/tray_host.h"
#include "tests/support/sandbox.h"

#include <QApplication>
#include <QWidget>

class QMenu;

namespace hostler::test {

/// Unless this process is on the desktop of desktop.sh, it starts over there.
void moveToOwnDesktop(int argc, char **argv);

/// Runs one of the system's programs to its end while the widgets go on working, and returns its output.
QString runTool(const QString &program, const QStringList &arguments);

/// Programs of the desktop, which end with this object.
class DesktopPrograms {
public:
    DesktopPrograms() = default;
    DesktopPrograms(const DesktopPrograms &) = delete;
    DesktopPrograms &operator=(const DesktopPrograms &) = delete;
    ~DesktopPrograms();

    void startTrayHost(platform::TrayHost host);
    void startNotifications();

private:
    void start(const QString &program, const QStringList &arguments = {});

    std::vector<std::unique_ptr<QProcess>> m_processes;
};

/// Lets the sandbox's programs use this desktop.
void shareDesktop(Sandbox &box);
/// Whether the tray host shows an icon, of any process.
bool hasTrayIcon(platform::TrayHost host);
/// Of any process.
bool hasWindow(const QString &title);
void clickTrayIcon(int button);

/// The widgets that the user can reach: a modal dialog's, or else those of every window.
QList<QWidget *> widgetsInView();
/// All that these say, with the rows of their lists.
QString textInView();
void awaitText(const QString &text);

/// Waits for the enabled widget with this text or accessible name.
QWidget *awaitWidget(const QString &name, const QMetaObject &type);
template <typename Widget = QWidget>
Widget *named(const QString &name)
{
    return static_cast<Widget *>(awaitWidget(name, Widget::staticMetaObject));
}

void clickAt(const QWidget *widget, const QPoint &position);
/// A button or a tab.
void click(const QString &text);
/// A row of a list that has this in its text.
void clickRow(const QString &list, const QString &text);
/// Replaces what the field has.
void typeInto(const QString &field, const QString &text);
void choose(const QString &box, const QString &choice);
void press(const QString &keys);
/// Until a modal dialog is the one that gets the keys.
void awaitDialog();

/// Of the tray application in this process.
QMenu *trayMenu();
QString menuText();
void awaitMenu(const QString &text);
void clickMenu(platform::TrayHost host, const QString &text);

} // namespace hostler::test
