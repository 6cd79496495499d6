#pragma once

#include "engine/run.h"

namespace hostler {

/// Starts queued tasks in order, as far as the limits and holds allow, and owns the live runs.
class Scheduler : public QObject {
    Q_OBJECT

public:
    explicit Scheduler(Services &services);

    /// It stays until it is destroyed.
    void addBoard(Board &board);
    const std::vector<Board *> &boards() const { return m_boards; }

    /// Attaches to the runs that an earlier engine left.
    Result<void> recover();
    void setStartsTasks(bool starts);
    /// Places or lifts the hold for a disk that is nearly full.
    void checkDisk();

    std::vector<LiveRun> liveRuns() const;
    /// What the task's live run has used so far.
    Usage liveUsageOf(const TaskId &task) const;
    bool isIdle() const { return m_runs.empty(); }

    /// For a live run it returns at once; `taskChanged` tells when the tree is gone.
    Result<void> cancel(Task task);
    void interruptAll();

signals:
    /// It has new events or another state.
    void taskChanged(const hostler::TaskId &task);
    void taskFinished(const hostler::Task &task);
    void runsChanged();

private:
    void schedule();
    /// Returns whether the hold has changed.
    bool holdIfDiskIsLow(const Settings &settings);
    Result<void> startWhatFits(const Settings &settings);
    Capacity capacity(const Settings &settings) const;
    Board *boardOf(const Task &task) const;
    Result<void> endQueued(Task task, Ending ending, const QString &detail);
    void endForBoard(const TaskId &id, Ending ending, const QString &detail);
    Result<void> start(Board &board, Task task, const std::optional<QString> &notice);
    Run &adopt(const Task &task, const RunRecord &record);
    void onEnded(const Task &task);
    void onStoreFailed(const Error &error);
    void tellBoard(const Task &task);
    void tellClients(const Task &task);

    Services &m_services;
    std::vector<Board *> m_boards;
    std::map<TaskId, std::unique_ptr<Run>> m_runs;
    QTimer m_storeRecovery;
    QTimer m_diskRecovery; ///< Active while the disk is low.
    bool m_startsTasks = false;
};

} // namespace hostler
