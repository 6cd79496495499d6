#include "ui/notifier.h"

#include "ui/words.h"

namespace hostler::ui {
namespace {

using namespace std::chrono_literals;

/// A timer that is this late by the clock has slept through part of its time.
constexpr std::chrono::seconds kSignOfSleep = 5s;
constexpr std::size_t kRequestsRemembered = 1000;
constexpr qsizetype kLinesInBody = 4;

} // namespace

Notifier::Notifier(Session &session, const Pace &pace)
    : m_session(session)
    , m_pace(pace)
{
    m_flush.setSingleShot(true);
    connect(&m_flush, &QTimer::timeout, this, &Notifier::flush);
    connect(&session.engine, &EngineWatch::tasksFinished, this, &Notifier::onFinished);
    connect(&session.engine, &EngineWatch::changed, this, &Notifier::onStatus);
}

void Notifier::onFinished(const std::vector<Task> &tasks)
{
    for (const Task &task : tasks) {
        // The user did these themselves.
        if (task.state == TaskState::Cancelled || task.reason == Ending::Denied)
            continue;
        const bool wentWell = task.reason == Ending::Completed;
        const QString why = task.reason ? Words::ending(*task.reason) : QString();
        add(wentWell ? Kind::Finished : Kind::Failed,
            {.title = Words::state(task), .body = (task.title + u'\n' + why).trimmed(), .place = {.task = task.id}});
    }
}

void Notifier::onStatus()
{
    if (!m_session.engine.isConnected()) {
        if (m_session.engine.view().link == EngineView::Link::Stopped)
            m_losses.clear();
        return;
    }
    const EngineStatus &status = m_session.status();
    // A restarted engine raises its requests again one by one, so they are remembered for longer than they wait.
    if (status.requests.empty() && m_requests.size() > kRequestsRemembered)
        m_requests.clear();
    for (const OwnerRequest &request : status.requests) {
        noteNew(m_requests, request.id.text, Kind::NeedsYou,
                {.title = tr("Needs you"), .body = Words::request(request), .place = {.page = Page::Requests}});
    }

    std::set<QString> present;
    for (const Hold &hold : status.holds) {
        if (hold.isDeliberate())
            continue;
        const QString &key = *present.insert(fill("%1 %2", nameOf(hold.kind), hold.tool)).first;
        noteNew(m_troubles, key, Kind::Hold,
                {.title = hold.isLimit() ? tr("Usage limit") : tr("Needs you"), .body = Words::hold(hold, status)});
    }
    for (const BoardStatus &board : status.boards) {
        if (board.trouble == Trouble::NeedsLogin || board.trouble == Trouble::WorkspaceGone)
            noteNew(m_troubles, *present.insert("board " + board.id.text).first, Kind::NeedsYou,
                    {.title = board.name, .body = Words::trouble(board), .place = {.page = Page::Boards}});
        watchConnection(board);
    }
    std::erase_if(m_losses, [&](const auto &loss) {
        return std::ranges::find(status.boards, loss.first, &BoardStatus::id) == status.boards.end();
    });
    m_troubles = present;
    m_hasStarted = true;
}

void Notifier::noteNew(std::set<QString> &known, const QString &key, Kind kind, const Notice &notice)
{
    if (known.insert(key).second && m_hasStarted)
        add(kind, notice);
}

/// Only time awake counts, so the seconds that a connection needs after a sleep are never announced.
void Notifier::watchConnection(const BoardStatus &board)
{
    const bool isDown =
        board.health != Health::Connected && !board.paused
        && (!board.trouble || board.trouble == Trouble::Unreachable || board.trouble == Trouble::KeychainLocked);
    if (!isDown) {
        m_losses.erase(board.id);
        return;
    }
    const auto [entry, isNew] = m_losses.try_emplace(board.id);
    if (!isNew)
        return;
    Loss &loss = entry->second;
    const auto begin = [this, &loss] {
        loss.due = QDateTime::currentDateTimeUtc().addMSecs(m_pace.lastingLoss.count());
        loss.timer.start(m_pace.lastingLoss);
    };
    loss.timer.setSingleShot(true);
    loss.timer.setTimerType(Qt::PreciseTimer);
    loss.timer.callOnTimeout(this, [this, &loss, begin, id = board.id] {
        if (loss.due.secsTo(QDateTime::currentDateTimeUtc()) >= kSignOfSleep.count())
            return begin();
        for (const BoardStatus &now : m_session.status().boards) {
            if (now.id == id)
                add(Kind::Connection, {.title = tr("No connection to %1").arg(now.name),
                                       .body = Words::trouble(now),
                                       .place = {.page = Page::Boards}});
        }
    });
    begin();
}

void Notifier::add(Kind kind, const Notice &notice)
{
    m_gathered.emplace(kind, notice);
    if (!m_flush.isActive())
        m_flush.start(m_pace.gathering);
}

void Notifier::flush()
{
    const Notifications wanted = m_session.settings().valueOr({}).notifications;
    std::erase_if(m_gathered, [wanted](const auto &entry) {
        return wanted == Notifications::None || (wanted == Notifications::Problems && entry.first == Kind::Finished);
    });
    if (m_gathered.empty())
        return;
    const Notice notice = m_gathered.size() == 1 ? m_gathered.begin()->second : merged();
    m_gathered.clear();
    m_flush.start(m_pace.pause);
    emit noticed(notice);
}

Notice Notifier::merged() const
{
    const int finished = int(m_gathered.count(Kind::Finished));
    const int failed = int(m_gathered.count(Kind::Failed));
    const auto &[gravestKind, gravest] = *m_gathered.begin();
    QStringList titles;
    if (gravestKind < Kind::Failed)
        titles << gravest.title;
    if (failed > 0)
        titles << tr("%n task(s) went wrong", nullptr, failed);
    if (finished > 0)
        titles << tr("%n task(s) finished", nullptr, finished);
    QStringList lines;
    for (const auto &[kind, notice] : m_gathered)
        lines << notice.body.section(u'\n', 0, 0);
    if (lines.size() > kLinesInBody)
        lines = lines.first(kLinesInBody - 1) << tr("and %n more", nullptr, int(lines.size() - kLinesInBody + 1));
    return {.title = titles.join(", "), .body = lines.join(u'\n'), .place = gravest.place};
}

} // namespace hostler::ui
