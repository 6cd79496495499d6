#pragma once

#include "core/board_review.h"
#include "core/views.h"
#include "store/database.h"

namespace hostler {

/// What the user asked of a task: its prompt, or a reply.
struct Request {
    QString prompt;
    QString shown; ///< With secrets masked.

    static void fields(auto &self, auto &&field)
    {
        field("prompt", self.prompt);
        field("shown", self.shown);
    }
};

struct StoredHold {
    Hold hold;
    QString credentials; ///< For a signed-out tool, a digest of the credentials that it failed with.

    static void fields(auto &self, auto &&field)
    {
        Hold::fields(self.hold, field);
        field("credentials", self.credentials);
    }
};

/// All that the engine knows across restarts. A call that writes several rows belongs in a `transaction`.
class Store {
public:
    static Result<Store> open(const QString &path);

    Result<void> transaction(const std::function<Result<void>()> &work) { return m_database->transaction(work); }
    /// For the tables that belong to one kind of board.
    Database &database() { return *m_database; }
    /// Returns a call, for any thread, that waits until all that is committed now is on the disk, and says whether it
    /// is.
    std::function<bool()> flusher() const;

    Result<void> addTask(const Task &task, const QString &submission);
    Result<void> saveTask(const Task &task);
    Result<Task> task(const TaskId &id);
    /// At most two, which is enough to tell none, one and many.
    Result<std::vector<Task>> tasksStartingWith(const QString &prefix);
    Result<std::optional<Task>> submittedTask(const BoardId &board, const QString &submission);
    /// Those last queued before `position`, newest first, that have each word of `search` in their title, id, tool,
    /// board or asker.
    Result<std::vector<Task>> tasksBefore(qint64 position, qint64 limit, const QString &search);
    Result<std::vector<Task>> unfinishedTasksBefore(qint64 position, qint64 limit, const QString &search);
    Result<std::optional<Task>> firstQueued(const BoardId &board, const std::vector<ToolKey> &exceptTools);
    Result<std::optional<Task>> firstQueuedFor(const BoardId &board, const ToolKey &tool);
    Result<qint64> countQueued(const BoardId &board);
    Result<qint64> nextQueuePosition();
    /// Not yet any task's.
    Result<TaskId> unusedTaskId();
    /// Empty if no task with this key has had one.
    Result<QString> worksiteOf(const QString &worksiteKey);
    /// The base commit of the last task that had a worktree in this task's worksite, or nothing.
    Result<QString> earlierBaseOf(const TaskId &task);
    Result<QString> submissionOf(const TaskId &task);
    Result<std::vector<Task>> tasksToDeliver(const BoardId &board);
    /// The board has at least the events up to this number.
    Result<qint64> deliveredEvents(const TaskId &task);
    Result<void> saveDeliveredEvents(const TaskId &task, qint64 number);
    /// Reads, changes and saves the task, and returns it.
    Result<Task> changeTask(const TaskId &id, const std::function<void(Task &)> &change);
    /// In the order of the queue.
    Result<void> forEachTaskAfter(qint64 position, const std::function<void(const PastTask &)> &visit);
    /// Removes the task's oldest events, and with the last of them the task. Returns whether it is gone.
    Result<bool> forgetSomeOf(const TaskId &task);

    Result<void> addRequest(const TaskId &task, const Request &request);
    Result<std::vector<Request>> requests(const TaskId &task);
    Result<void> saveAnswer(const TaskId &task, const QString &answer);
    Result<QString> answer(const TaskId &task);

    /// Numbers them on from the task's last.
    Result<void> addEvents(const TaskId &task, const std::vector<Event> &events);
    Result<qint64> lastEventNumber(const TaskId &task);
    /// A page holds no more than `limit` events, and fewer if they are large.
    Result<EventPage> eventsAfter(const TaskId &task, qint64 number, qint64 limit = kEventsInPage);
    /// The page that ends just before `number`, oldest first.
    Result<EventPage> eventsBefore(const TaskId &task, qint64 number, qint64 limit);

    Result<void> addRun(const RunRecord &run);
    Result<void> saveRun(const RunRecord &run);
    Result<std::vector<RunRecord>> liveRuns();
    Result<std::vector<RunRecord>> runsOf(const TaskId &task);
    Result<std::optional<Ending>> endingOf(const RunId &run);
    /// How far the run's journal has been turned into events and input.
    Result<qint64> journalOffset(const RunId &run);
    Result<void> saveJournalOffset(const RunId &run, qint64 offset);
    Result<void> addInput(const RunId &run, const QByteArray &bytes);
    /// All that was ever meant for the run's tool.
    Result<QByteArray> input(const RunId &run);
    Result<void> removeInput(const RunId &run);

    Result<void> saveHold(const StoredHold &hold);
    Result<void> removeHold(const Hold &hold);
    Result<std::vector<StoredHold>> holds();
    Result<void> saveQuotas(const ToolKey &tool, const std::vector<Quota> &windows);
    Result<std::map<ToolKey, std::vector<Quota>>> quotas();

private:
    explicit Store(std::unique_ptr<Database> database);
    Result<EventPage> eventPage(const QString &sql, const QVariantList &values, qint64 limit);
    Result<QString> text(const QString &sql, const QVariantList &values);
    Result<qint64> number(const QString &sql, const QVariantList &values = {});

    std::unique_ptr<Database> m_database;
};

} // namespace hostler
