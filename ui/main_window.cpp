#include "ui/main_window.h"

#include "ui/boards/boards_page.h"
#include "ui/boards/requests_page.h"
#include "ui/boards/runtimes_page.h"
#include "ui/disk_page.h"
#include "ui/runs/runs_page.h"
#include "ui/status_icon.h"

#include <QApplication>
#include <QClipboard>
#include <QScreen>
#include <QSettings>
#include <QShortcut>

namespace hostler::ui {
namespace {

constexpr std::size_t kMostBanners = 3;
constexpr const char *kGeometryKey = "window/geometry";

} // namespace

MainWindow::MainWindow(Session &session)
    : m_session(session)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(session.title());
    for (const QString &name : {tr("Runs"), tr("Requests"), tr("Runtimes"), tr("Boards"), tr("Disk")}) {
        const int index = m_tabs->addTab(name);
        new QShortcut(Qt::CTRL | Qt::Key(Qt::Key_1 + index), this, [this, index] { m_tabs->setCurrentIndex(index); });
    }
    m_tabs->setDocumentMode(true);
    m_tabs->setExpanding(false);
    m_tabs->setAccessibleName(tr("Pages"));
    m_start = button(tr("Start Hostler"), this, [this] { m_session.engine.startEngine(); });
    m_noEngine = new EmptyState({}, {}, m_start);
    m_stack->addWidget(m_noEngine);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(14, 12, 14, 12);
    column->setSpacing(8);
    column->addLayout(makeHeader());
    column->addWidget(m_tabs);
    column->addLayout(m_banners);
    column->addWidget(m_stack, 1);

    new QShortcut(QKeySequence::New, this, [this] { emit m_session.newTaskWanted(); });
    new QShortcut(Qt::CTRL | Qt::Key_Comma, this, [this] { emit m_session.settingsWanted(); });
    new QShortcut(Qt::CTRL | Qt::Key_W, this, [this] { close(); });
    new QShortcut(Qt::CTRL | Qt::Key_Q, this, [this] { emit m_session.quitWanted(); });
    connect(m_tabs, &QTabBar::currentChanged, this, &MainWindow::refresh);
    connect(&session.engine, &EngineWatch::changed, this, &MainWindow::refresh);

    QSettings state(session.profile.trayStateFile(), QSettings::IniFormat);
    if (!restoreGeometry(state.value(kGeometryKey).toByteArray())) {
        resize((QSize(64, 42) * fontMetrics().height()).boundedTo(screen()->availableSize() * 0.92));
        state.setValue(kGeometryKey, saveGeometry()); // The file says that this was not the first run.
    }
    refresh();
}

MainWindow::~MainWindow()
{
    QSettings(m_session.profile.trayStateFile(), QSettings::IniFormat).setValue(kGeometryKey, saveGeometry());
}

QLayout *MainWindow::makeHeader()
{
    m_switch = button({}, this, [this] { Glance::of(m_session.engine.view()).act(m_session.engine); });
    QHBoxLayout *header =
        row({m_logo, m_headline, button(tr("&New task…"), this, [this] { emit m_session.newTaskWanted(); }), m_switch,
             button(tr("&Settings…"), this, [this] { emit m_session.settingsWanted(); }),
             button(tr("Quit"), this, [this] { emit m_session.quitWanted(); })});
    header->insertSpacing(1, 4);
    return header;
}

Place MainWindow::place() const
{
    return {.page = Page(m_tabs->currentIndex()), .task = m_runs ? m_runs->selected() : TaskId()};
}

void MainWindow::goTo(const Place &place)
{
    m_tabs->setCurrentIndex(int(place.page));
    if (!place.task.text.isEmpty()) {
        makePage(Page::Runs);
        m_runs->select(place.task);
    }
}

QWidget *MainWindow::makePage(Page page)
{
    QWidget *&made = m_pages[page];
    if (made)
        return made;
    switch (page) {
    case Page::Runs: made = m_runs = new RunsPage(m_session); break;
    case Page::Requests: made = new RequestsPage(m_session); break;
    case Page::Runtimes: made = new RuntimesPage(m_session); break;
    case Page::Boards: made = new BoardsPage(m_session); break;
    case Page::Disk: made = new DiskPage(m_session); break;
    }
    m_stack->addWidget(made);
    return made;
}

void MainWindow::showPage()
{
    const EngineView &view = m_session.engine.view();
    const bool isOff = view.link == EngineView::Link::Stopped || view.problem;
    // While an engine restarts, the page stays as it was.
    if (m_session.engine.isConnected() || (!isOff && !m_pages.empty()))
        return m_stack->setCurrentWidget(makePage(Page(m_tabs->currentIndex())));
    m_noEngine->setTexts(isOff ? tr("Hostler is not running") : tr("Starting…"),
                         isOff ? tr("It takes no task. Your runs and their work are kept.") : QString());
    m_start->setVisible(isOff);
    m_stack->setCurrentWidget(m_noEngine);
}

void MainWindow::refresh()
{
    const Glance glance = Glance::of(m_session.engine.view());
    m_logo->setIcon(statusIcon(glance.mood, glance.running));
    m_headline->setText(glance.headline);
    m_switch->setText(glance.actionText());
    m_switch->setVisible(glance.action != Glance::Switch::None);
    const auto waiting = m_session.status().requests.size();
    m_tabs->setTabText(int(Page::Requests), waiting == 0 ? tr("Requests") : tr("Requests (%1)").arg(waiting));
    showNotes(glance.notes);
    showPage();
}

void MainWindow::showNotes(std::vector<Glance::Note> notes)
{
    // These two pages say it themselves.
    std::erase_if(notes, [page = Page(m_tabs->currentIndex())](const Glance::Note &note) {
        return (page == Page::Requests && note.remedy == Glance::Remedy::Requests)
               || (page == Page::Boards && !note.board.text.isEmpty());
    });
    notes.resize(std::min(notes.size(), kMostBanners));
    if (std::exchange(m_notes, notes) == notes)
        return;
    clearLayout(m_banners);
    for (const Glance::Note &note : notes) {
        auto *banner = new Banner;
        m_banners->addWidget(banner);
        if (QPushButton *remedy = remedyButton(note))
            banner->addButton(remedy);
        banner->say(markOf(note.mood), note.text);
    }
}

QPushButton *MainWindow::remedyButton(const Glance::Note &note)
{
    using Remedy = Glance::Remedy;
    switch (note.remedy) {
    case Remedy::None: break;
    case Remedy::Requests: return button(tr("Review"), this, [this] { goTo({.page = Page::Requests}); });
    case Remedy::Boards: return button(tr("Show the board"), this, [this] { goTo({.page = Page::Boards}); });
    case Remedy::Disk: return button(tr("Show the disk"), this, [this] { goTo({.page = Page::Disk}); });
    case Remedy::SignInToBoard:
        return button(tr("Sign in again…"), this, [this, note] { emit m_session.addBoardWanted(note.board); });
    case Remedy::Settings: return button(tr("Open the settings"), this, [this] { emit m_session.settingsWanted(); });
    case Remedy::CopyCommand:
        return button(tr("Copy the command"), this, [note] { QApplication::clipboard()->setText(note.command); });
    case Remedy::TryNow: return button(tr("Try now"), this, [this] { m_session.engine.send(api::Resume()); });
    }
    return nullptr;
}

} // namespace hostler::ui
