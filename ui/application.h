#pragma once

#include "platform/desktop_notices.h"
#include "ui/look.h"
#include "ui/notifier.h"
#include "ui/single_instance.h"
#include "ui/tray.h"

class QDialog;

namespace hostler::ui {

class MainWindow;
class SettingsDialog;

/// The whole tray application. The window and the dialogs exist only while they are open.
class Application : public QObject {
    Q_OBJECT

public:
    /// What `main` still has to do once the hosted engine has ended.
    enum class Parting { Nothing, StartHeadlessEngine, BecomeSuccessor, BecomeSuccessorAndOpen };

    enum class Start { Fresh, Successor, SuccessorWithWindow };

    Application(const Profile &profile, const Environment &environment, EngineWatch::Host host,
                Start start = Start::Fresh);
    ~Application() override;

    Session &session() { return m_session; }
    /// Quits once the engine has stopped.
    void quitAfterEngine();
    /// Ends, unless that would take a dialog from under the user's hands.
    bool makeWayForSuccessor();

signals:
    void finished(hostler::ui::Application::Parting parting);

private:
    void onTrayHost(platform::TrayHost host);
    void followSettings();
    MainWindow *raiseWindow();
    void open(const Place &place);
    void openSettings();
    void notify(const Notice &notice);
    void askToQuit();
    void followUpdate();

    Session m_session;
    Look m_look;
    Notifier m_notifier{m_session, {}};
    platform::DesktopNotices m_notices;
    platform::TrayHostWatch m_hostWatch;
    std::optional<platform::TrayHost> m_host;
    std::unique_ptr<Tray> m_tray;
    LaunchListener m_launches;
    QPointer<MainWindow> m_window;
    QPointer<SettingsDialog> m_settings;
    QPointer<QDialog> m_quitQuestion;
    QTimer m_afterWindows;
    std::optional<QDateTime> m_updateSeen;
    bool m_isUpdateAskedFor = false;
};

} // namespace hostler::ui
