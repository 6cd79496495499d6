#include "ui/tray.h"

#include "ui/status_icon.h"

#include <QCursor>
#include <QDesktopServices>
#include <QUrl>

#include <span>

namespace hostler::ui {
namespace {

constexpr std::size_t kRunsInMenu = 12;
constexpr std::size_t kRunsInTooltip = 3;
constexpr qsizetype kLongestTitle = 48;
constexpr qsizetype kMenuWidth = 64;

/// In a menu, & marks a shortcut.
QString label(const QString &text)
{
    return headline(text, 2 * kMenuWidth).replace(u'&', "&&");
}

/// Some desktops read a tooltip as HTML and others do not, so only look-alikes are safe on both.
QString withoutMarkup(QString text)
{
    return text.replace(u'<', u'‹').replace(u'>', u'›').replace(u'&', u'＆');
}

QStringList wrapped(const QString &text)
{
    QStringList lines;
    for (const QString &word : text.simplified().split(u' ')) {
        if (lines.isEmpty() || lines.last().size() + word.size() >= kMenuWidth)
            lines << word;
        else
            lines.last() += u' ' + word;
    }
    return lines;
}

} // namespace

Tray::Tray(EngineWatch &engine, const Profile &profile)
    : m_engine(engine)
    , m_title(profile.name().isEmpty() ? tr("Hostler") : tr("Hostler (%1)").arg(profile.name()))
{
    connect(&engine, &EngineWatch::changed, this, &Tray::refresh);
    connect(&engine, &EngineWatch::commandFailed, this, [this](const QString &message) {
        m_icon.showMessage(m_title, withoutMarkup(printable(message)), QSystemTrayIcon::Warning);
    });
    // The times tick only while someone looks at them.
    m_clock.setInterval(std::chrono::seconds(1));
    connect(&m_clock, &QTimer::timeout, this, &Tray::refreshElapsedTimes);
    connect(&m_menu, &QMenu::aboutToHide, &m_clock, &QTimer::stop);
    connect(&m_menu, &QMenu::aboutToShow, this, [this] {
        refreshElapsedTimes();
        m_clock.start();
    });
    connect(&m_icon, &QSystemTrayIcon::activated, this, [this](QSystemTrayIcon::ActivationReason reason) {
        if (reason == QSystemTrayIcon::Trigger)
            m_menu.popup(QCursor::pos());
    });
    // The state is a disabled line, and must still be easy to read.
    QPalette palette = m_menu.palette();
    for (const QPalette::ColorRole role : {QPalette::Text, QPalette::ButtonText}) {
        QColor quiet = palette.color(QPalette::Active, role);
        quiet.setAlpha(170);
        palette.setColor(QPalette::Disabled, role, quiet);
    }
    m_menu.setPalette(palette);
    m_icon.setContextMenu(&m_menu);
    refresh();
    m_icon.show();
}

void Tray::refresh()
{
    const Glance glance = Glance::of(m_engine.view());
    if (std::exchange(m_mood, glance.mood) != glance.mood)
        m_icon.setIcon(statusIcon(glance.mood));

    const std::vector<LiveRun> &runs = m_engine.view().status.runs;
    QStringList lines = QStringList(tr("%1 — %2").arg(m_title, glance.headline)) + glance.details;
    for (const LiveRun &run : std::span(runs).first(std::min(runs.size(), kRunsInTooltip)))
        lines << headline(run.title, kLongestTitle);
    if (runs.size() > kRunsInTooltip)
        lines << tr("and %1 more").arg(runs.size() - kRunsInTooltip);
    m_icon.setToolTip(withoutMarkup(printable(lines.join(u'\n'))));
    fillMenu(glance);
}

void Tray::fillMenu(const Glance &glance)
{
    m_runItems.clear();
    m_menu.clear();
    m_menu.addAction(label(tr("%1 — %2").arg(m_title, glance.headline)))->setEnabled(false);
    for (const QString &detail : glance.details) {
        for (const QString &line : wrapped(detail))
            m_menu.addAction(label(line))->setEnabled(false);
    }

    // Queued, because each of these rebuilds the menu that it was chosen from.
    const auto offer = [this](const QString &text, auto action) {
        connect(m_menu.addAction(text), &QAction::triggered, this, action, Qt::QueuedConnection);
    };
    const EngineView &view = m_engine.view();
    if (view.link == EngineView::Link::Stopped)
        offer(tr("&Start"), [this] { m_engine.startEngine(); });
    else if (std::ranges::any_of(view.status.holds, &Hold::isDeliberate))
        offer(tr("&Resume"), [this] { m_engine.send(api::Resume()); });
    else if (view.link == EngineView::Link::Connected)
        offer(tr("&Pause"), [this] { m_engine.send(api::Pause()); });
    addRuns();
    m_menu.addSeparator();
    offer(view.status.runs.empty() ? tr("&Quit") : tr("&Quit (the runs go on)"), [this] { emit quitRequested(); });
}

void Tray::addRuns()
{
    const std::vector<LiveRun> &runs = m_engine.view().status.runs;
    if (!runs.empty())
        m_menu.addSeparator();
    for (const LiveRun &run : std::span(runs).first(std::min(runs.size(), kRunsInMenu))) {
        QAction *item = m_menu.addAction(
            QString(), [folder = run.directory] { QDesktopServices::openUrl(QUrl::fromLocalFile(folder)); });
        m_runItems.emplace_back(item, run);
    }
    if (runs.size() > kRunsInMenu)
        m_menu.addAction(tr("and %1 more").arg(runs.size() - kRunsInMenu))->setEnabled(false);
    refreshElapsedTimes();
}

void Tray::refreshElapsedTimes()
{
    if (m_runItems.empty())
        m_clock.stop();
    for (const auto &[item, run] : m_runItems) {
        const std::chrono::milliseconds elapsed(run.startedAt.msecsTo(QDateTime::currentDateTimeUtc()));
        item->setText(
            label(tr("%1 — %2, %3").arg(headline(run.title, kLongestTitle), run.tool.text, clockText(elapsed))));
    }
}

} // namespace hostler::ui
