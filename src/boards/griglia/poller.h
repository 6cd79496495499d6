#pragma once

#include "boards/griglia/artisan.h"
#include "core/board_views.h"
#include "core/workers.h"
#include "platform/files.h"

#include <QElapsedTimer>
#include <QTimer>

#include <deque>

namespace hostler::griglia {

/// Makes all of one board's `artisan` calls, one at a time, so that a snapshot always shows the calls before it.
/// It calls nothing until it holds the stock worker's lock.
class Poller : public QObject {
    Q_OBJECT

public:
    enum class Pace {
        Off,
        Usual,
        Quick, ///< A run is live. It stays quick for some minutes after.
    };
    using Action = std::function<Result<void>(const Artisan &)>;

    Poller(Workers &workers, const GrigliaConfig &config);
    ~Poller() override;

    /// With its transport decided, once a poll has worked.
    const Artisan &artisan() const { return m_artisan; }
    void reconfigure(const GrigliaConfig &config);

    void start();
    void setPace(Pace pace);
    /// As soon as the calls under way are done.
    void pollNow(Depth depth);
    void pollAt(const QDateTime &moment);
    /// Whether a full snapshot costs much more than a light one.
    bool isLarge() const { return m_isLarge; }
    /// A snapshot with a higher number began after now.
    qint64 pollsBegun() const { return m_pollsBegun; }

    /// It goes before any poll.
    void act(const Action &action, const Done<void> &done);

    Health health() const;
    const std::optional<QDateTime> &lastHeard() const { return m_lastHeard; }
    std::optional<Trouble> trouble() const { return m_trouble; }
    const Error &problem() const { return m_problem; }

signals:
    void read(const hostler::griglia::Snapshot &snapshot, qint64 number);
    /// After a poll and all that was done about it.
    void idle();
    void statusChanged();

private:
    struct Reading {
        Artisan artisan;
        Result<std::shared_ptr<const Snapshot>> snapshot;
    };

    void advance();
    bool holdLock();
    void poll(Depth depth);
    void onRead(const Reading &reading, Depth depth, qint64 number);
    void setTrouble(std::optional<Trouble> trouble, const Error &problem = {});
    std::chrono::milliseconds interval() const;
    void planNextPoll();

    Workers &m_workers;
    std::stop_source m_stop;
    Artisan m_artisan;
    std::optional<platform::FileLock> m_lock;
    std::deque<std::pair<Action, Done<void>>> m_actions;
    std::optional<Depth> m_due;
    QTimer m_next;
    std::optional<QDateTime> m_extraPollAt;
    bool m_isStarted = false;
    bool m_isCalling = false;
    qint64 m_pollsBegun = 0;
    qint64 m_configuredAfter = 0;

    Pace m_pace = Pace::Usual;
    QElapsedTimer m_sinceQuick;
    QElapsedTimer m_sinceFull;
    QElapsedTimer m_sincePoll;
    std::chrono::milliseconds m_lightCost{};
    bool m_isLarge = false;

    std::optional<QDateTime> m_lastHeard;
    std::optional<QDateTime> m_failingSince;
    std::optional<Trouble> m_trouble;
    Error m_problem;
    std::optional<Health> m_shownHealth;
};

} // namespace hostler::griglia
