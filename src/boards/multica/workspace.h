#pragma once

#include "boards/multica/job.h"
#include "boards/multica/runtimes.h"

namespace hostler::multica {

/// One workspace of a Multica or Jiraya server, as a board. Its Connection does the talking that all workspaces of a
/// server share: the socket, the heartbeats and the claims.
class Workspace final : public Board {
    Q_OBJECT

public:
    Workspace(Site site, Pace &pace);

    BoardId id() const override { return m_site.board.id; }
    BoardStatus status() override;
    Result<std::optional<Task>> next(const Capacity &capacity) override;
    void offer(const Capacity &capacity) override;
    Result<Order> orderFor(const Task &task) override;
    Result<Environment> environmentOf(const Task &) override { return Site::environment(); }
    void taskChanged(const Task &task) override;
    void runProgressed(const TaskId &task, const RunProgress &progress) override;
    void review(const std::vector<PastTask> &tasks, const std::function<void(BoardReview)> &done) override;

    Site &site() { return m_site; }
    Runtimes &runtimes() { return m_runtimes; }
    void setTrouble(std::optional<Trouble> trouble, const QString &problem = {});
    /// Health changes with time alone, so it is looked at with each heartbeat.
    void noteHealth();
    Result<void> setPaused(bool paused);

    /// Registers the runtimes; the first time, it also fails the tasks that the server thinks are here and are not.
    void sync(const std::function<void(const HttpAnswer &)> &done);
    bool isSynced() const { return m_isSynced; }

    QStringList claimableRuntimes() const;
    qint64 freeSlots() const { return m_capacity.freeSlots; }
    qint64 preparingCount() const;
    void accept(const QJsonObject &claimed);

    /// Asks the server about the tasks of one runtime, or without one about all.
    void checkTasks(const QString &runtime = {});
    bool hasUnfinishedTasks() const;
    bool hasResultsToDeliver() const;
    void abandonResults();
    Job *runningJobWith(const QString &token) const;

signals:
    void syncWanted();
    void capacityChanged();
    void reportingEnd();

private:
    void admitAgain(const BoardId &board);
    void adopt(std::unique_ptr<Job> job);
    void failForgottenTasks(const std::function<void(const HttpAnswer &)> &done);
    void failUnheld(const QString &serverTask, const QString &why);
    bool holds(const QString &serverTask) const;
    Job *find(const TaskId &task) const;

    Site m_site;
    Pace &m_pace;
    Runtimes m_runtimes;
    std::vector<std::unique_ptr<Job>> m_jobs; ///< In the order of their claims.
    Capacity m_capacity;
    std::optional<Trouble> m_trouble;
    QString m_problem;
    QTimer m_healthChange;
    std::vector<Health> m_shownHealths;
    bool m_isSynced = false;
    bool m_hasRecovered = false;
};

} // namespace hostler::multica
