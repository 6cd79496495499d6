#pragma once

#include "engine/approval.h"
#include "engine/keeper_link.h"
#include "engine/transcriber.h"
#include "engine/verdict.h"

namespace hostler {

/// One live run, as the engine sees it. It owns no process: destroying it leaves the run going.
/// A new run and a recovered one both go through `attach`.
class Run : public QObject {
    Q_OBJECT

public:
    /// `record` is in the store already.
    Run(Services &services, Task task, RunRecord record);
    ~Run() override;

    const Task &task() const { return m_task; }
    const RunRecord &record() const { return m_record; }
    Usage usageSoFar() const { return m_transcriber ? m_transcriber->dialect().progress().usage : Usage(); }

    void launch(Board &board);
    void attach();
    /// A confined tool cannot renew its login itself.
    void keepLoginFresh(Board &board);
    /// With Cancelled or Interrupted. A cancel overrides an interruption, never the reverse.
    Result<void> stop(Ending as);

signals:
    void eventsAdded();
    void progressed(const hostler::RunProgress &progress);
    /// It tries again by itself.
    void storeFailed(const hostler::Error &error);
    /// The tree is gone and the ending is stored.
    void ended(const hostler::Task &task);

private:
    enum class Phase { Preparing, Attached, Sweeping, LeavingConfinement, Closing, Ended };

    Result<RunPlan> planFrom(Board &board) const;
    void connectToKeeper();
    void onGreeted(qint64 inputReceived);
    void onLinkClosed();
    void sendStop();
    void sweep();
    void close();
    void noteStartFailure(const Error &error);
    void addNotices(const QStringList &notices);
    void leave();
    void pump();
    void instructKeeper(const QByteArray &input);
    void followQuestion();
    /// Input that no output of the tool calls for.
    Result<void> interject(const QByteArray &line, const std::vector<Event> &events);
    void deliverDecision(const QByteArray &reply, const QString &notice);
    void finish();
    RunOutcome judge();
    void retryLater(const Error &error);

    Services &m_services;
    Task m_task;
    RunRecord m_record;
    RunFolder m_folder;
    Phase m_phase = Phase::Preparing;
    std::stop_source m_stopPreparing;
    std::stop_source m_stopSweeping;
    std::unique_ptr<Transcriber> m_transcriber;
    std::unique_ptr<KeeperLink> m_link;
    std::unique_ptr<Approval> m_approval;
    qint64 m_lastQuestion = 0; ///< A question is put once, even if the journal does not yet show the answer.
    QTimer m_pump;
    QTimer m_loginCheck;
    std::stop_source m_stopLending;
    bool m_isLending = false;
    int m_failedConnections = 0;
    bool m_inputClosed = false;
    bool m_released = false;
    bool m_isDamaged = false;
    std::optional<StartFailure> m_startFailure;
    std::optional<RunOutcome> m_outcome;
    std::vector<Event> m_lastEvents;
};

} // namespace hostler
