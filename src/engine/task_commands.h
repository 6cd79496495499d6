#pragma once

#include "boards/local/local_board.h"
#include "engine/scheduler.h"
#include "worksite/repository.h"
#include "worksite/work.h"

#include <set>

namespace hostler {

/// What the user does to tasks. Git and the tool are looked up in the caller's environment.
class TaskCommands : public QObject {
public:
    enum class Force { No, Yes };

    TaskCommands(Services &services, LocalBoard &board, Scheduler &scheduler);
    ~TaskCommands() override { m_stopReading.request_stop(); }

    void submit(const NewTask &request, const Done<Task> &done);
    Result<Task> reply(const TaskId &typed, const QString &text, const Environment &caller);
    Result<Task> retry(const TaskId &typed, const Environment &caller);
    /// Done when the run's processes are gone.
    void cancel(const TaskId &typed, const Done<Task> &done);

    void changes(const TaskId &typed, Detail detail, const Environment &caller, const Done<Changes> &done);
    void losses(const TaskId &typed, const Environment &caller, const Done<Losses> &done);
    void apply(const TaskId &typed, const Environment &caller, const Done<Phrase> &done);
    void discard(const TaskId &typed, Force force, const Environment &caller, const Done<Phrase> &done);

    /// Whether it is being applied or discarded.
    bool isAtWorkOn(const TaskId &task) const { return m_claimed.contains(task); }

private:
    /// Fails for a task that is being applied or discarded.
    Result<Task> findUnclaimed(const TaskId &typed);
    /// Keeps other commands off the task until the returned `done` is called.
    Done<Phrase> claim(const TaskId &task, const Done<Phrase> &done);
    Result<Task> add(const NewTask &request, const StartingPoint &start);
    Result<InstalledTool> toolFor(const ToolKey &key, const Environment &caller) const;
    Result<Task> flushed(Result<Task> queued);
    void removeWork(const Task &task, Force force, const Environment &caller, const Done<Phrase> &done);

    /// Runs `job` with the task's worksite on a worker.
    template <typename Job, typename Then>
    void atWorksite(const Task &task, const Environment &caller, Job job, Then then, const std::stop_token &stop = {});
    Result<void> checkReadable(const Task &task);

    Services &m_services;
    LocalBoard &m_board;
    Scheduler &m_scheduler;
    std::set<TaskId> m_claimed;
    std::stop_source m_stopReading; ///< A slow diff must not hold up a restart. An apply has to.
};

} // namespace hostler
