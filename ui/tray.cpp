#include "ui/tray.h"

#include "ui/status_icon.h"
#include "ui/update_box.h"
#include "ui/words.h"

#include <QEvent>

#include <span>

namespace hostler::ui {
namespace {

constexpr std::size_t kNotesShown = 3;
constexpr std::size_t kRequestsInMenu = 3;
constexpr std::size_t kRunsInMenu = 8;
constexpr std::size_t kRunsInTooltip = 3;
constexpr std::size_t kRuntimesInMenu = 8;
constexpr qsizetype kLongestTitle = 44;
constexpr qsizetype kMenuWidth = 64;
constexpr std::chrono::seconds kTimeToNotice(1);

template <typename T>
std::span<const T> firstOf(const std::vector<T> &all, std::size_t count)
{
    return std::span(all).first(std::min(all.size(), count));
}

QStringList wrapped(const QString &text)
{
    QStringList lines;
    for (const QString &word : headline(text, 4 * kMenuWidth).split(u' ')) {
        if (lines.isEmpty() || lines.last().size() + word.size() >= kMenuWidth)
            lines << word;
        else
            lines.last() += u' ' + word;
    }
    return lines;
}

} // namespace

QString withoutMarkup(const QString &text)
{
    return printable(text).replace(u'<', u'‹').replace(u'>', u'›').replace(u'&', u'＆');
}

bool Tray::Menu::event(QEvent *event)
{
    if (event->type() == QEvent::Polish || event->type() == QEvent::PaletteChange) {
        QPalette readable = palette();
        for (const QPalette::ColorRole role : {QPalette::Text, QPalette::ButtonText})
            readable.setColor(QPalette::Disabled, role, quietInk(readable));
        if (readable != palette())
            setPalette(readable);
    }
    return QMenu::event(event);
}

Tray::Tray(Session &session, platform::TrayHost host)
    : m_session(session)
    , m_host(host)
{
    connect(&session.engine, &EngineWatch::changed, this, &Tray::refresh);
    // Not every host says when the menu opens, so the elapsed times are coarse and kept fresh while there are runs.
    m_clock.setInterval(std::chrono::seconds(20));
    connect(&m_clock, &QTimer::timeout, this, &Tray::refresh);
    connect(&m_icon, &QSystemTrayIcon::activated, this, [this](QSystemTrayIcon::ActivationReason reason) {
        if (reason == QSystemTrayIcon::Trigger)
            emit m_session.openWanted({});
    });
    if (host == platform::TrayHost::Embedding)
        connect(&m_icon, &QSystemTrayIcon::messageClicked, this, [this] { emit m_session.openWanted(m_balloonPlace); });
    connect(&m_menu, &QMenu::aboutToHide, this, &Tray::refresh, Qt::QueuedConnection);
    m_icon.setContextMenu(&m_menu);
    refresh();
    m_icon.show();
}

void Tray::showBalloon(const QString &title, const QString &body, const Place &place)
{
    m_balloonPlace = place;
    m_icon.showMessage(title, body, QSystemTrayIcon::NoIcon);
}

void Tray::refresh()
{
    const Glance glance = Glance::of(m_session.engine.view());
    if (const std::pair icon(glance.mood, glance.running); std::exchange(m_shownIcon, icon) != icon)
        m_icon.setIcon(statusIcon(glance.mood, glance.running));

    const std::vector<LiveRun> &runs = m_session.status().runs;
    QStringList lines{fill("%1 — %2", m_session.title(), glance.headline)};
    for (const Glance::Note &note : firstOf(glance.notes, kNotesShown))
        lines << wrapped(note.text);
    for (const LiveRun &run : firstOf(runs, kRunsInTooltip))
        lines << headline(run.title, kLongestTitle);
    if (runs.size() > kRunsInTooltip)
        lines << tr("and %n more", nullptr, int(runs.size() - kRunsInTooltip));
    if (const QString tip = withoutMarkup(lines.join(u'\n')); tip != m_icon.toolTip())
        m_icon.setToolTip(tip);

    showItems(itemsFor(glance));
    if (runs.empty())
        m_clock.stop();
    else if (!m_clock.isActive())
        m_clock.start();
}

Tray::Items Tray::itemsFor(const Glance &glance)
{
    Items items{{.text = label(fill("%1 — %2", m_session.title(), glance.headline))}};
    for (const Glance::Note &note : firstOf(glance.notes, kNotesShown)) {
        for (const QString &line : note.remedy == Glance::Remedy::Requests ? QStringList() : wrapped(note.text))
            items.push_back({.text = label(line)});
    }
    if (glance.action != Glance::Switch::None)
        items.push_back({.text = glance.actionText(), .action = [this, glance] { glance.act(m_session.engine); }});
    for (const auto addSection : {&Tray::addRequests, &Tray::addRuns, &Tray::addBoards, &Tray::addQuotas}) {
        items.emplace_back();
        (this->*addSection)(items);
        if (items.back().text.isEmpty())
            items.pop_back();
    }
    items.insert(items.end(), {{},
                               {.text = tr("&New task…"), .action = [this] { emit m_session.newTaskWanted(); }},
                               {.text = tr("&Open Hostler"), .action = opening({})},
                               {.text = tr("&Settings…"), .action = [this] { emit m_session.settingsWanted(); }}});
    addUpdate(items);
    items.insert(items.end(), {{}, {.text = tr("&Quit"), .action = [this] { quitUnlessJustMoved(); }}});
    return items;
}

void Tray::addUpdate(Items &items)
{
    using enum UpdateStage;
    const UpdateStatus &update = m_session.status().update;
    const QString words = Words::phrase(update.words);
    if (update.isAtWork())
        items.push_back({.text = label(update.stage == Downloading ? words + fill(" %1%", update.percent) : words)});
    else if (update.stage == NeedsCommand)
        items.push_back({.text = tr("How to update to %1…").arg(update.version),
                         .action = [this] { emit m_session.updateShown(); }});
    else if (update.stage != NoFeed && m_session.engine.isConnected())
        items.push_back({.text = update.stage == Available ? UpdateBox::actionText(update) : tr("Update now"),
                         .action = [this] { emit m_session.updateWanted(); }});
}

void Tray::addRequests(Items &items)
{
    const std::vector<OwnerRequest> &requests = m_session.status().requests;
    const auto open = opening({.page = Page::Requests});
    for (OwnerRequest request : firstOf(requests, kRequestsInMenu)) {
        request.person = Words::shortName(request.person);
        items.push_back({.text = label(Words::request(request)), .action = open, .mark = Mark::Attention});
    }
    if (requests.size() > kRequestsInMenu)
        items.push_back({.text = tr("and %n more", nullptr, int(requests.size() - kRequestsInMenu)), .action = open});
}

void Tray::addRuns(Items &items)
{
    const std::vector<LiveRun> &runs = m_session.status().runs;
    for (const LiveRun &run : firstOf(runs, kRunsInMenu)) {
        items.push_back(
            {.text = label(fill("%1 — %2", headline(run.title, kLongestTitle), Words::elapsed(run.startedAt))),
             .action = opening({.task = run.task}),
             .mark = Mark::Running});
    }
    if (runs.size() > kRunsInMenu)
        items.push_back({.text = tr("and %n more", nullptr, int(runs.size() - kRunsInMenu)), .action = opening({})});
}

void Tray::addBoards(Items &items)
{
    Items all;
    const auto add = [&](const QString &name, const QString &state, Mark mark, Page page) {
        all.push_back({.text = label(fill("%1 — %2", name, state)), .action = opening({.page = page}), .mark = mark});
    };
    for (BoardStatus board : m_session.status().boards) {
        const QString name = headline(board.name, kLongestTitle / 2);
        if (!board.isLocal() && board.runtimes.empty())
            add(name, Words::health(board), Words::isConnecting(board) ? Mark::Waiting : Mark::Bad, Page::Boards);
        for (const RuntimeView &runtime : board.runtimes) {
            board.health = runtime.health;
            const bool isOnlyOne = std::ranges::count(board.runtimes, runtime.tool, &RuntimeView::tool) == 1;
            add(board.kind == BoardKind::Griglia ? headline(board.name, kLongestTitle)
                                                 : fill("%1: %2", name,
                                                        isOnlyOne ? Words::toolIn(m_session.status(), runtime.tool).name
                                                                  : headline(runtime.name, kLongestTitle)),
                Words::health(board), board.paused ? Mark::Paused : markOf(runtime.health), Page::Runtimes);
        }
    }
    std::ranges::copy(firstOf(all, kRuntimesInMenu), std::back_inserter(items));
    if (all.size() > kRuntimesInMenu)
        items.push_back({.text = tr("and %n more", nullptr, int(all.size() - kRuntimesInMenu)),
                         .action = opening({.page = Page::Runtimes})});
}

void Tray::addQuotas(Items &items)
{
    for (const ToolStatus &tool : m_session.status().tools) {
        if (tool.quota)
            items.push_back({.text = label(fill("%1 — %2", tool.name, Words::quota(*tool.quota)))});
    }
}

/// Changes the menu in place, so that one which is open neither closes nor flickers.
void Tray::showItems(Items items)
{
    const auto isSeparator = [](const Item &item) { return item.text.isEmpty(); };
    // Rows must not move under the pointer, or a click meant for Settings could land on Quit.
    if (!std::ranges::equal(m_items, items, {}, isSeparator, isSeparator)) {
        if (m_menu.isVisible())
            return;
        m_settled.setRemainingTime(kTimeToNotice);
    }
    Items before = std::exchange(m_items, std::move(items));
    // A StatusNotifier host cannot turn an item into a separator, so from the first such change on they are new.
    before.erase(std::ranges::mismatch(before, m_items, {}, isSeparator, isSeparator).in1, before.end());
    while (m_menu.actions().size() > std::ssize(before))
        delete m_menu.actions().last();
    for (std::size_t index = 0; index < m_items.size(); ++index) {
        const Item &item = m_items[index];
        if (index >= before.size()) {
            connect(isSeparator(item) ? m_menu.addSeparator() : m_menu.addAction(item.text), &QAction::triggered, this,
                    [this, index] {
                        // Later, because it may change the menu that it was chosen from.
                        if (const auto &chosen = m_items[index].action)
                            QTimer::singleShot(0, this, chosen);
                    });
        }
        QAction *action = m_menu.actions().at(qsizetype(index));
        action->setText(item.text);
        action->setEnabled(item.action || item.text.isEmpty());
        if (index >= before.size() || before[index].mark != item.mark)
            action->setIcon(item.mark ? markIcon(*item.mark) : QIcon());
    }
}

/// A StatusNotifier host may have its menu open without our knowing.
void Tray::quitUnlessJustMoved()
{
    if (m_host == platform::TrayHost::Embedding || m_settled.hasExpired())
        emit m_session.quitWanted();
}

std::function<void()> Tray::opening(const Place &place)
{
    return [&session = m_session, place] { emit session.openWanted(place); };
}

QString Tray::label(const QString &text) const
{
    // A shortcut is marked with & for Qt, and with _ for a StatusNotifier host. Qt converts only the first &.
    QString line = headline(text, 2 * kMenuWidth);
    return m_host == platform::TrayHost::StatusNotifier ? line.replace(u'_', "__").replace(u'&', u'＆')
                                                        : line.replace(u'&', "&&");
}

} // namespace hostler::ui
