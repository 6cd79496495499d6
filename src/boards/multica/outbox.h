#pragma once

#include "boards/multica/claim.h"
#include "boards/multica/site.h"

#include <QElapsedTimer>
#include <QTimer>

#include <span>

namespace hostler::multica {

/// Lets a quiet worker send each event at once, and makes a busy one gather them. All outboxes of a server share one.
class Pace {
public:
    /// Books a send, and returns how long it must wait.
    std::chrono::milliseconds book();

private:
    std::chrono::steady_clock::time_point m_nextFree;
};

/// Brings the server up to date with one task, one call at a time, for as long as that takes. It keeps no queue:
/// each step compares the store with what the server is known to have.
class Outbox : public QObject {
    Q_OBJECT

public:
    enum class Standing { Unknown, Dispatched, Waiting, Running, Cancelled, Ended, Gone };

    Outbox(Site &site, Pace &pace, const ClaimRecord &record, Task task, Standing standing);

    Standing standing() const { return m_standing; }
    const Task &task() const { return m_task; }

    void setTask(const Task &task);
    void setProgress(const RunProgress &progress);
    /// The server takes one reason, and only before the task starts.
    void explainWait(const QString &reason);
    /// Asks the server where the task stands, beside whatever is being sent.
    void checkStanding();
    /// Cuts a wait after a failure short.
    void hurry();

signals:
    void standingChanged();
    /// The server will answer our own report with a hint that a task has ended.
    void reportingEnd();
    void finished(hostler::Delivery delivery);

private:
    using Take = std::function<void(const HttpAnswer &)>;

    void step();
    bool sendState();
    bool sendEvents();
    void sendBatch(std::span<const Event> events);
    bool sendProgress();
    void sendEnding();
    /// `rejected` hears when the server, or a gateway before it, will not take this body. The step is then tried again.
    void call(const char *method, const QString &endpoint, const QJsonValue &body, const Take &take,
              const std::function<void()> &rejected = {});
    QString leftOut(const char *what) const;
    void learnStanding(const HttpAnswer &answer);
    void confirmEvents(qint64 number);
    QJsonObject endingReport() const;

    Site &m_site;
    Pace &m_pace;
    const ClaimRecord &m_record;
    Task m_task;
    Standing m_standing;
    RunProgress m_progress;
    QString m_waitReason;

    qint64 m_confirmed;
    bool m_isUncertain; ///< Whether events past `m_confirmed` may have arrived. The server would store them twice.
    bool m_mayHaveEvents = true;
    bool m_isBooked = false;
    std::size_t m_largestBatch = SIZE_MAX;
    int m_rejections = 0; ///< Of the one message, or the ending, that is next.
    QString m_sentSession;
    Usage m_sentUsage;
    QElapsedTimer m_sinceUsage;
    QElapsedTimer m_sinceSave;

    QTimer m_pause;
    QTimer m_usageLater;
    Backoff m_backoff;
    bool m_isBusy = false;
    bool m_isChecking = false;
    bool m_mustCheckAgain = false;
};

} // namespace hostler::multica
