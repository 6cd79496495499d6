#include "ui/application.h"

#include "platform/this_process.h"
#include "ui/boards/add_board_dialog.h"
#include "ui/boards/griglia_dialog.h"
#include "ui/main_window.h"
#include "ui/runs/new_task_dialog.h"
#include "ui/settings/settings_dialog.h"
#include "ui/status_icon.h"
#include "ui/widgets/question.h"
#include "ui/words.h"

#include <QApplication>

namespace hostler::ui {
namespace {

/// At login the tray often comes a moment after the programs that start with it.
constexpr std::chrono::seconds kPatienceForTray(2);

void bringForward(QWidget *window)
{
    window->setWindowState(window->windowState() & ~Qt::WindowMinimized);
    window->show();
    window->raise();
    window->activateWindow();
}

/// There is one of each kind at a time.
template <typename Dialog, typename... Arguments>
void openOnce(MainWindow *window, int characters, Arguments &&...arguments)
{
    if (auto *open = window->findChild<Dialog *>(); open && open->isVisible())
        return bringForward(open);
    openDialog(new Dialog(window, std::forward<Arguments>(arguments)...), characters);
}

} // namespace

Application::Application(const Profile &profile, const Environment &environment, EngineWatch::Host host, Start start)
    : m_session(profile, environment, std::move(host))
    , m_launches(profile, [this] { raiseWindow(); })
{
    QApplication::setQuitOnLastWindowClosed(false);
    QApplication::setWindowIcon(statusIcon(Glance::Mood::Idle));
    m_look.apply(m_session.settings().valueOr({}));
    connect(&m_session, &Session::settingsChanged, this, &Application::followSettings);
    connect(&m_session, &Session::openWanted, this, &Application::open);
    connect(&m_session, &Session::settingsWanted, this, &Application::openSettings);
    connect(&m_session.engine, &EngineWatch::changed, this, &Application::followUpdate);
    connect(&m_session, &Session::updateWanted, this, [this] {
        m_isUpdateAskedFor = true;
        m_session.engine.send(api::Update());
    });
    connect(&m_session, &Session::updateShown, this, [this] {
        openSettings();
        m_settings->showGroup(SettingGroup::Desktop);
    });
    connect(&m_session, &Session::quitWanted, this, &Application::askToQuit);
    connect(&m_session, &Session::newTaskWanted, this,
            [this] { openOnce<NewTaskDialog>(raiseWindow(), 84, m_session); });
    connect(&m_session, &Session::addBoardWanted, this,
            [this](const BoardId &board) { openOnce<AddBoardDialog>(raiseWindow(), 84, m_session, board); });
    connect(&m_session, &Session::grigliaWanted, this,
            [this](const BoardId &board) { openOnce<GrigliaDialog>(raiseWindow(), 128, m_session, board); });
    connect(&m_session.engine, &EngineWatch::commandFailed, this,
            [this](const Error &error) { notify({.title = m_session.title(), .body = Words::error(error)}); });
    connect(&m_notifier, &Notifier::noticed, this, &Application::notify);
    connect(&m_hostWatch, &platform::TrayHostWatch::found, this, &Application::onTrayHost);
    m_afterWindows.setSingleShot(true);
    m_afterWindows.setInterval(std::chrono::seconds(3));
    m_afterWindows.callOnTimeout(this, [this] {
        if (!m_window && !m_settings)
            platform::shedUnusedMemory();
    });
    // An update must not start an engine that the user has stopped.
    start == Start::Fresh || profile.isEngineWanted() ? m_session.engine.startEngine() : m_session.engine.awaitEngine();
    if (!QFile::exists(profile.trayStateFile()) || start == Start::SuccessorWithWindow)
        raiseWindow();
}

Application::~Application()
{
    delete m_quitQuestion;
    delete m_settings;
    delete m_window;
}

void Application::onTrayHost(platform::TrayHost host)
{
    using platform::TrayHost;
    const std::optional<TrayHost> before = std::exchange(m_host, host);
    if (!before && host == TrayHost::None) {
        QTimer::singleShot(kPatienceForTray, this, [this] {
            if (!m_tray && !m_window)
                raiseWindow();
        });
    }
    // Qt finds a new embedding host by itself, but not every new StatusNotifier host.
    if (host == TrayHost::Embedding && before == host)
        return;
    m_tray.reset();
    if (host != TrayHost::None)
        m_tray = std::make_unique<Tray>(m_session, host);
}

void Application::followSettings()
{
    const auto settings = m_session.settings();
    if (!settings || !m_look.apply(*settings))
        return;
    emit m_session.engine.changed();
    if (m_window) {
        const Place place = m_window->place();
        delete m_window;
        open(place);
    }
    if (m_settings) {
        const SettingGroup group = m_settings->group();
        const QPoint position = m_settings->pos();
        const QString field = m_settings->focusedField();
        delete m_settings;
        openSettings();
        m_settings->move(position);
        m_settings->showGroup(group);
        m_settings->focusField(field);
    }
}

MainWindow *Application::raiseWindow()
{
    // One that has just been closed is about to be deleted.
    if (m_window && m_window->isHidden())
        delete m_window;
    if (!m_window) {
        m_window = new MainWindow(m_session);
        connect(m_window, &QObject::destroyed, &m_afterWindows, qOverload<>(&QTimer::start));
    }
    bringForward(m_window);
    return m_window;
}

void Application::open(const Place &place)
{
    raiseWindow()->goTo(place);
}

void Application::openSettings()
{
    if (!m_settings) {
        m_settings = new SettingsDialog(m_session);
        connect(m_settings, &QObject::destroyed, &m_afterWindows, qOverload<>(&QTimer::start));
    }
    bringForward(m_settings);
}

void Application::notify(const Notice &notice)
{
    const QString title = withoutMarkup(notice.title);
    const QString body = withoutMarkup(notice.body);
    m_notices.show(
        {.title = title, .body = body, .clickLabel = tr("Open"), .onClick = [this, notice] { open(notice.place); }},
        [=, this] {
            if (m_tray)
                m_tray->showBalloon(title, body, notice.place);
        });
}

void Application::askToQuit()
{
    if (m_quitQuestion)
        return bringForward(m_quitQuestion);
    EngineWatch &engine = m_session.engine;
    const auto stop = [this, &engine] {
        engine.call(api::Stop(), this, [this, &engine](const Result<EngineStatus> &before) {
            before ? quitAfterEngine() : emit engine.commandFailed(before.error());
        });
    };
    const auto leaveGoing = [this, &engine] {
        const bool needsEngine = (engine.hostsEngine() || !engine.isConnected()) && m_session.profile.isEngineWanted();
        emit finished(needsEngine ? Parting::StartHeadlessEngine : Parting::Nothing);
    };
    // An engine that has just died has left its runs going.
    const EngineStatus &status = engine.lastStatus();
    const int unfinished = int(status.runs.size() + status.queued());
    const bool servesBoards = !engine.hostsEngine() && !std::ranges::all_of(status.boards, &BoardStatus::isLocal);
    if (unfinished == 0 && !servesBoards)
        return engine.hostsEngine() && engine.isConnected() ? stop() : emit finished(Parting::Nothing);
    m_quitQuestion = Question::ask(
        nullptr, tr("Quit Hostler?"),
        (unfinished > 0 ? tr("%n task(s) not finished yet.", nullptr, unfinished)
                        : tr("Your boards can still send tasks."))
            + "\n\n"
            + tr("Hostler can go on working in the background, with no icon. If you stop it, the live runs are "
                 "interrupted, and resume at its next start. Nothing is lost either way."),
        {{.text = tr("&Keep working"), .action = leaveGoing},
         {.text = unfinished > 0 ? tr("&Stop the runs") : tr("&Stop Hostler"), .action = stop}});
}

void Application::followUpdate()
{
    const UpdateStatus &update = m_session.status().update;
    if (!m_session.engine.isConnected())
        return;
    const bool hasEnded = !update.isAtWork() && m_updateSeen && m_updateSeen != update.changedAt;
    m_updateSeen = update.changedAt;
    // By itself, a look that found nothing or no network is no news.
    if (hasEnded
        && (std::exchange(m_isUpdateAskedFor, false)
            || (!update.version.isEmpty() && m_session.settings().valueOr({}).notifications != Notifications::None)))
        notify({.title = m_session.title(), .body = Words::phrase(update.words)});
}

bool Application::makeWayForSuccessor()
{
    // A drain is known to this engine alone.
    const bool isDraining = m_session.engine.hostsEngine() && m_session.status().state == EngineState::Draining;
    if (QApplication::activeModalWidget() || m_quitQuestion || isDraining)
        return false;
    if (m_settings)
        m_settings->close();
    emit finished(m_window || m_settings ? Parting::BecomeSuccessorAndOpen : Parting::BecomeSuccessor);
    return true;
}

void Application::quitAfterEngine()
{
    const auto quitIfStopped = [this] {
        if (m_session.engine.view().link == EngineView::Link::Stopped)
            emit finished(Parting::Nothing);
    };
    connect(&m_session.engine, &EngineWatch::changed, this, quitIfStopped);
    quitIfStopped();
}

} // namespace hostler::ui
