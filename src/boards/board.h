#pragma once

#include "boards/requests.h"
#include "core/board_review.h"
#include "core/live_settings.h"
#include "core/order.h"
#include "core/views.h"
#include "tools/discovery.h"

namespace hostler {

/// What the engine lends to its boards. It outlives them.
struct BoardServices {
    const Profile &profile;
    Store &store;
    LiveSettings &settings;
    Requests &requests;
    Workers &workers;
    Discovery &discovery;
};

/// What the machine could start now.
struct Capacity {
    qint64 freeSlots = 0;
    std::vector<ToolKey> unavailableTools;
    QStringList busyDirectories;          ///< Never two agents in one.
    std::vector<Hold> holds;              ///< Without the limits that a fallback gets around.
    std::map<ToolKey, ToolKey> fallbacks; ///< For each tool that is out and available, the one that would run.

    bool has(const ToolKey &tool) const { return std::ranges::find(unavailableTools, tool) == unavailableTools.end(); }
    bool hasItself(const ToolKey &tool) const { return has(tool) && !fallbacks.contains(tool); }
};

/// A source of tasks and a sink for their results. A board puts the tasks that it has taken on into the store as
/// queued; the engine runs them and stores their events and endings there. No call may block.
class Board : public QObject {
    Q_OBJECT

public:
    virtual BoardId id() const = 0;
    virtual BoardStatus status() = 0;

    /// Its first task that fits.
    virtual Result<std::optional<Task>> next(const Capacity &capacity) = 0;
    /// What is left once all that fits has started. A board on a server claims that much.
    virtual void offer(const Capacity &) {}
    virtual Result<Order> orderFor(const Task &task) = 0;
    /// The variables that the task's tool starts from.
    virtual Result<Environment> environmentOf(const Task &task) = 0;

    /// The task has started, gone back to the queue or finished, and the store says so.
    virtual void taskChanged(const Task &task) = 0;
    /// The store may have more events of the task.
    virtual void runProgressed(const TaskId &, const RunProgress &) {}
    /// Whether only the board can tell how a task went once its run has ended. It then says so with `taskSettled`.
    virtual bool hasLastWord() const { return false; }
    /// Of these tasks, each the last in its worksite, some may be this board's.
    virtual void review(const std::vector<PastTask> &, const std::function<void(BoardReview)> &done) { done({}); }

signals:
    /// It is offered another capacity at once if the disk has filled up since the last.
    void aboutToClaim();
    void taskQueued(const hostler::TaskId &task);
    /// Cancelled ends a live run too. Any other ending fails a task that is still queued.
    void endWanted(const hostler::TaskId &task, hostler::Ending ending, const QString &detail);
    void taskSettled(const hostler::Task &task);
    void statusChanged();
};

/// The task as it goes to the end of the queue, with nothing left of how it last ended. It is not stored yet.
Result<Task> queuedAnew(Store &store, Task task);

/// Why a board cannot be removed yet.
Error stillHasTasks(const Profile &profile, const BoardId &board);

/// Some tools send any file that a prompt names after an @ to the model, unasked.
QString withoutFileMentions(QString text);

/// One of the templates in resources/prompts, filled in.
QString promptFrom(const QString &name, const QMap<QString, QString> &values);

} // namespace hostler
