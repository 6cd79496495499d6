#pragma once

#include "tests/support/team.h"

#include <QWebSocket>

namespace hostler::test {

/// A worker with its defaults, alone in a workspace of its own, and that workspace's board as a browser follows it.
class MulticaWorker : public Sandbox {
public:
    enum class Kind { Hostler, Stock, Floor };

    MulticaWorker(Kind kind, const QString &server, const QString &stockDaemon);
    ~MulticaWorker() override;

    /// An agent whose every run is this script of the fake agent.
    QString makeAgent(const QStringList &steps);
    /// Runs an issue to its end.
    void runIssue(const QString &agent);
    void awaitCompleted(int count) const;
    /// Does the work while the worker sleeps. Returns the time at which it woke.
    double whileAsleep(const std::function<void()> &work) const;
    /// The worker, and what stands between it and each of the last `runs` tools.
    QSet<qint64> processes(std::size_t runs) const;

    Person owner;
    qint64 pid = 0;
    int completed = 0;
    /// Milliseconds from each of the fake agent's `clock-calls` to its arrival on the board.
    std::vector<double> callDelays;

private:
    void follow(const QString &server);

    std::unique_ptr<QProcess> m_process;
    QWebSocket m_board;
    QString m_runtime;
    QString m_failedIssue;
    int m_agents = 0;
    bool m_isFollowing = false;
};

/// The least that a worker can do: claim on each hint, start the tool, forward its lines, and complete the task. It
/// stores nothing.
int runFloor(const QString &server, const QString &token, const QString &workspace);

} // namespace hostler::test
