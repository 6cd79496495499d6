#pragma once

#include "boards/board.h"
#include "boards/griglia/ledger.h"
#include "boards/griglia/poller.h"

namespace hostler::griglia {

/// One agent of one Griglia application, as a board. The board tells nobody of a change, so every decision is made on
/// a snapshot, and only on one that began after the last thing that happened to the task here.
class Application final : public Board {
    Q_OBJECT

public:
    /// For `griglia worker`.
    struct Limits {
        std::optional<int> sessions;
        std::chrono::milliseconds withoutEngine{}; ///< How long a run goes on with no engine. Zero is for ever.
    };

    Application(const BoardServices &services, BoardId id, GrigliaConfig config, const Limits &limits);

    BoardId id() const override { return m_id; }
    BoardStatus status() override;
    Result<std::optional<Task>> next(const Capacity &capacity) override;
    void offer(const Capacity &capacity) override;
    Result<Order> orderFor(const Task &task) override;
    Result<Environment> environmentOf(const Task &) override { return m_poller.artisan().environment(); }
    void taskChanged(const Task &task) override;
    bool hasLastWord() const override { return true; }

    Poller &poller() { return m_poller; }
    const GrigliaConfig &config() const { return m_config; }
    void reconfigure(const GrigliaConfig &config);
    bool isPaused() const { return m_isPaused; }
    void setPaused(bool paused);
    bool hasUnfinishedTasks() const;
    /// Before it is removed: what became of its ended sessions will never be known.
    void settleEnded();

private:
    struct Job {
        Task task;
        Item item;
        qint64 staleUpTo = 0;    ///< The last poll that began before its latest change.
        bool mayStart = false;   ///< Since it was last queued, the board has said that it is ours.
        bool isUnlisted = false; ///< A full snapshot has shown why the light one lacks it.
        bool wasClosed = false;
        bool wasStopped = false; ///< By the board.
    };

    void onSnapshot(const Snapshot &snapshot, qint64 number);
    void followTask(const QString &key, const Snapshot &snapshot);
    void stopIfUnwanted(Job &job, const Item *item, Depth depth);
    void judge(const QString &key, const Item *item);
    void askUser(const QString &key, const QString &question);
    void settle(const QString &key, const QString &notice = {}, const std::optional<Ledger::Misses> &misses = {});
    void pauseIdleTasks(const Snapshot &snapshot);
    void chooseCandidates(const Snapshot &snapshot, qint64 number);
    void dispatchNext();
    void begin(const Item &item);

    std::optional<Hold> toolHold() const;
    bool takesWork() const;
    void updatePace();
    Job *jobOf(const TaskId &task);

    BoardServices m_services;
    BoardId m_id;
    GrigliaConfig m_config;
    Limits m_limits;
    Ledger m_ledger;
    Poller m_poller;
    std::map<QString, Job> m_jobs; ///< By their items' keys.
    std::deque<Item> m_candidates;
    std::map<QString, QDeadlineTimer> m_refused;
    Capacity m_capacity;
    bool m_isPaused = false;
    bool m_isMultitasking = false;
    bool m_hasWaitingWork = false;
    bool m_mayHaveMore = false; ///< Than the last snapshot's share.
    std::optional<QDateTime> m_limitedUntil;
    std::optional<Error> m_noTool;
};

} // namespace hostler::griglia
