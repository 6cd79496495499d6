#pragma once

#include "core/result.h"
#include "core/views.h"

#include <QObject>

namespace hostler {

/// What a board wants of a task's next run.
struct Order {
    QString prompt;
    QString instructions;
};

/// A source of tasks and a sink for their results. A board puts the tasks that it has taken on into the store as
/// queued; the engine runs them and stores their events and endings there. No call may block.
class Board : public QObject {
    Q_OBJECT

public:
    virtual BoardId id() const = 0;
    virtual BoardStatus status() = 0;

    /// The task that should run next, among those whose tool is not listed.
    virtual Result<std::optional<Task>> next(const std::vector<ToolKey> &unavailable) = 0;
    virtual Result<Order> orderFor(const Task &task) = 0;
    /// The variables that the task's tool starts from.
    virtual Result<Environment> environmentOf(const Task &task) = 0;
    /// The task's ending is in the store.
    virtual void taskFinished(const Task &task) = 0;

signals:
    void taskQueued(const hostler::TaskId &task);
};

} // namespace hostler
