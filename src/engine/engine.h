#pragma once

#include "engine/cleaner.h"
#include "engine/daily_update.h"
#include "engine/sign_in_watch.h"
#include "platform/power.h"

#include <deque>

namespace hostler {

/// The one engine of a profile: a single event loop that never blocks. Destroying it leaves the runs going.
class Engine : public QObject {
    Q_OBJECT

public:
    enum class Runs { Interrupt, Keep };

    /// The caller holds the profile's lock. The engine starts tasks only if it is wanted.
    static Result<std::unique_ptr<Engine>> start(const Profile &profile);

    Services &services() { return m_services; }
    void addBoard(Board &board) { m_scheduler.addBoard(board); }
    TaskCommands &tasks() { return m_tasks; }
    Cleaner &cleaner() { return m_cleaner; }

    EngineState state() const { return m_state; }
    qint64 revision() const { return m_revision; }
    EngineStatus status();
    /// Those that came after the first `seen`, as far as they are still remembered.
    FinishedTasks finishedTasks(qint64 seen) const;
    Usage liveUsageOf(const TaskId &task) const { return m_scheduler.liveUsageOf(task); }

    /// Makes the clients look at the status again.
    void noteChange();
    /// Goes from Stopped to Running if the engine has become wanted.
    void wakeIfWanted();
    Result<void> pause();
    /// Lifts a pause or a drain; with neither, the holds on tools.
    void resume();
    void drain();
    void stop(Runs runs);

signals:
    void taskChanged(const hostler::TaskId &task);
    void statusChanged();
    /// After a drain or a stop: the engine can be destroyed.
    void finished();

private:
    Engine(const Profile &profile, Store store, std::vector<StoredHold> holds);

    void enter(EngineState state);
    void allowTasks();
    void stayAwakeForRuns();

    Services m_services;
    LocalBoard m_localBoard;
    Scheduler m_scheduler;
    TaskCommands m_tasks;
    SignInWatch m_signInWatch;
    Cleaner m_cleaner;
    DailyUpdate m_dailyUpdate{m_services};
    std::optional<platform::StayAwake> m_stayAwake;
    EngineState m_state = EngineState::Stopped;
    qint64 m_revision = 0;
    std::deque<Task> m_lastFinished;
    qint64 m_finishedCount = 0;
};

} // namespace hostler
