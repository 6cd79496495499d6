#pragma once

#include "boards/board.h"
#include "core/profile.h"
#include "store/store.h"

namespace hostler {

/// The queue of `hostler run`. A task runs in the environment of whoever queued it. That holds credentials, so it is
/// kept in a file of its own, which goes when the task finishes: a deleted row would linger in SQLite's pages.
class LocalBoard final : public Board {
public:
    LocalBoard(Profile profile, Store &store);

    BoardId id() const override { return BoardStatus::localId(); }
    BoardStatus status() override;
    Result<std::optional<Task>> next(const Capacity &capacity) override;
    Result<Order> orderFor(const Task &task) override;
    Result<Environment> environmentOf(const Task &task) override;
    void taskChanged(const Task &task) override;
    void review(const std::vector<PastTask> &tasks, const std::function<void(BoardReview)> &done) override;

    Result<Task> add(Task task, const QString &submission, const Request &request, const Environment &environment);
    Result<Task> reply(Task task, const Request &request, const Environment &environment);
    /// A task that is still queued keeps its place, and only takes the new environment.
    Result<Task> retry(const Task &task, const Environment &environment);

    /// Returns a call, for any thread, that waits until the queued task would outlast a power cut.
    std::function<void()> flusherFor(const TaskId &task) const;

private:
    QString environmentFile(const TaskId &task) const;
    Result<void> saveEnvironment(const TaskId &task, const Environment &environment);
    Result<Task> enqueue(const Task &earlier, const Environment &environment, const Event &opening,
                         const std::function<Result<void>(const Task &)> &write);

    Profile m_profile;
    Store &m_store;
};

} // namespace hostler
