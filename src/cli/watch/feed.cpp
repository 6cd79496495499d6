#include "cli/watch/feed.h"

namespace hostler::cli {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kLinesKept = 1000;
constexpr qint64 kEarlierEvents = 20;
constexpr qsizetype kLongestLine = 400;
/// Between two questions, so that a busy run is shown in batches.
constexpr auto kBreath = 50ms;

} // namespace

Feed::Feed(const Profile &profile)
    : m_socketFile(profile.socketFile())
{
    connectToEngine();
}

QString Feed::activityOf(const TaskId &task) const
{
    const auto found = m_followed.find(task);
    return found == m_followed.end() ? QString() : found->second.activity;
}

void Feed::connectToEngine()
{
    delete std::exchange(m_client, new AsyncControlClient(m_socketFile, this));
    for (auto &[task, followed] : m_followed)
        followed.isAsking = false;
    askForStatus(std::nullopt);
}

void Feed::askForStatus(std::optional<qint64> seenRevision)
{
    m_client->call(api::Status{seenRevision}, [this, seenRevision](const Result<EngineStatus> &status) {
        ++m_revision;
        // An engine that only answers questions waits for its last client to leave.
        if (!status || status->state == EngineState::Stopped) {
            m_status.reset();
            return QTimer::singleShot(250ms, this, &Feed::connectToEngine);
        }
        m_status = *status;
        for (const LiveRun &run : status->runs)
            follow(run.task);
        QTimer::singleShot(kBreath, m_client, [this, revision = status->revision] { askForStatus(revision); });
        if (seenRevision)
            return;
        askForEndings(std::nullopt);
        // Those that ended while no engine answered.
        for (const auto &[task, followed] : m_followed) {
            if (!followed.hasEnded)
                follow(task);
        }
    });
}

/// A short run can come and go between two looks at the status.
void Feed::askForEndings(std::optional<qint64> seenCount)
{
    m_client->call(api::Finished{seenCount}, [this](const Result<FinishedTasks> &finished) {
        if (!finished)
            return;
        for (const Task &task : finished->tasks)
            follow(task.id);
        askForEndings(finished->count);
    });
}

void Feed::follow(const TaskId &task)
{
    Followed &followed = m_followed[task];
    if (std::exchange(followed.isAsking, true))
        return;
    if (followed.lastEvent)
        return askForEvents(task, std::nullopt);
    m_client->call(api::EarlierEvents{.task = task, .limit = kEarlierEvents},
                   [this, task](const Result<EventPage> &page) {
                       if (!page)
                           return;
                       take(task, page->events);
                       askForEvents(task, std::nullopt);
                   });
}

void Feed::askForEvents(const TaskId &task, std::optional<qint64> seenRevision)
{
    const api::Progress request{task, m_followed[task].lastEvent.value_or(0), seenRevision};
    m_client->call(request, [this, task](const Result<TaskProgress> &progress) {
        if (!progress)
            return;
        take(task, progress->events);
        Followed &followed = m_followed[task];
        if (progress->hasMore)
            return askForEvents(task, std::nullopt);
        if (progress->state == TaskState::Running)
            return QTimer::singleShot(kBreath, m_client,
                                      [this, task, revision = progress->revision] { askForEvents(task, revision); });
        followed.isAsking = false;
        if (std::exchange(followed.hasEnded, true))
            return;
        add({task, EventKind::Notice, QDateTime::currentDateTimeUtc(), fill("[%1]", nameOf(progress->state))});
        m_ended.push_back(task);
        if (m_ended.size() > kLinesKept) {
            if (!m_followed[m_ended.front()].isAsking)
                m_followed.erase(m_ended.front());
            m_ended.pop_front();
        }
    });
}

void Feed::take(const TaskId &task, const std::vector<Event> &events)
{
    Followed &followed = m_followed[task];
    for (const Event &event : events) {
        followed.lastEvent = event.number;
        followed.hasEnded = false;
        if (event.kind == EventKind::Thinking || event.kind == EventKind::ToolResult)
            continue;
        // A stream comes in pieces of many lines. Of a message, the start says what it is about.
        const QStringList parts = event.kind == EventKind::Output ? event.text.split(u'\n', Qt::SkipEmptyParts)
                                                                  : QStringList(event.name + u' ' + event.text);
        for (const QString &part : parts.mid(parts.size() - qsizetype(kLinesKept))) {
            followed.activity = headline(part.left(4 * kLongestLine).simplified(), kLongestLine);
            add({task, event.kind, event.time, followed.activity});
        }
    }
}

void Feed::add(const Line &line)
{
    const bool isCall = line.kind == EventKind::ToolCall || line.kind == EventKind::ToolError;
    auto &[lines, count] = isCall ? m_toolCalls : m_events;
    ++count;
    lines.insert(std::ranges::upper_bound(lines, line.time, {}, &Line::time), line);
    if (lines.size() > kLinesKept)
        lines.pop_front();
    ++m_revision;
}

} // namespace hostler::cli
