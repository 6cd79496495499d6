#pragma once

#include "cleanup/pass.h"
#include "engine/task_commands.h"

#include <QThread>

#include <deque>

namespace hostler {

/// Runs the passes of the clean-up, one at a time, each on a thread of its own. Only the step that takes a folder away
/// is done on the engine's thread, where no task can be starting in it.
class Cleaner : public QObject {
public:
    Cleaner(Services &services, Scheduler &scheduler, const TaskCommands &tasks);
    ~Cleaner() override;

    void startRoutine();
    /// A routine pass makes way for it, and goes on afterwards. It is given up if `asker` goes.
    void request(cleanup::Mode mode, const Environment &caller, QObject *asker, const Done<DiskReport> &done);

private:
    struct Request {
        cleanup::Mode mode = cleanup::Mode::Routine;
        Environment environment;
        QPointer<QObject> asker;
        Done<DiskReport> done;
    };

    void runRoutine();
    void startNext();
    void onPassEnded(const cleanup::Pass &pass, const Result<DiskReport> &report);
    cleanup::EngineCalls callsFor(const std::stop_token &stop);
    void review(const std::vector<PastTask> &tasks, const Done<BoardReview> &done);
    Result<void> checkUnwanted(const cleanup::Site &site, qint64 position);
    void forgetOldTasks();

    Services &m_services;
    Scheduler &m_scheduler;
    const TaskCommands &m_tasks;
    QTimer m_routine;
    QTimer m_forgetting;
    std::deque<Request> m_requests; ///< The first is under way.
    std::unique_ptr<QThread> m_thread;
    std::stop_source m_stop;
    cleanup::Reminders m_reminders;
    std::vector<TaskId> m_oldTasks;
    qint64 m_oldTasksPosition = 0;
    bool m_wasShortOfSpace = false;
};

} // namespace hostler
