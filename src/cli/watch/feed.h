#pragma once

#include "control/async_client.h"
#include "core/profile.h"

#include <QTimer>

#include <deque>

namespace hostler::cli {

/// Follows the engine and its runs, through restarts, and keeps their last events. It starts no engine.
class Feed : public QObject {
public:
    struct Line {
        TaskId task;
        EventKind kind = EventKind::Notice;
        QDateTime time;
        QString text; ///< Printable, and one line.
    };

    struct Lines {
        std::deque<Line> last;
        int count = 0; ///< Of all so far.
    };

    explicit Feed(const Profile &profile);

    /// Empty while no engine answers.
    const std::optional<EngineStatus> &status() const { return m_status; }
    const Lines &events() const { return m_events; }
    const Lines &toolCalls() const { return m_toolCalls; }
    /// What a live run last said or did.
    QString activityOf(const TaskId &task) const;
    /// Grows with every change.
    qint64 revision() const { return m_revision; }

private:
    struct Followed {
        std::optional<qint64> lastEvent;
        bool isAsking = false;
        bool hasEnded = false;
        QString activity;
    };

    void connectToEngine();
    void askForStatus(std::optional<qint64> seenRevision);
    void askForEndings(std::optional<qint64> seenCount);
    void follow(const TaskId &task);
    void askForEvents(const TaskId &task, std::optional<qint64> seenRevision);
    void take(const TaskId &task, const std::vector<Event> &events);
    void add(const Line &line);

    QString m_socketFile;
    AsyncControlClient *m_client = nullptr;
    std::optional<EngineStatus> m_status;
    std::map<TaskId, Followed> m_followed;
    std::deque<TaskId> m_ended; ///< Remembered for a while, so that a reply does not show the old events again.
    Lines m_events;
    Lines m_toolCalls;
    qint64 m_revision = 0;
};

} // namespace hostler::cli
