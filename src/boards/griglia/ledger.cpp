#include "boards/griglia/ledger.h"

#include "boards/board.h"
#include "boards/griglia/briefing.h"
#include "store/rows.h"

namespace hostler::griglia {

Ledger::Ledger(Store &store, BoardId board)
    : m_store(store)
    , m_board(std::move(board))
{
    for (const Misses &each :
         selectAll<Misses>(store.database(), "FROM griglia_misses WHERE board = ?", {toSql(m_board)}).valueOr({}))
        m_misses[each.key] = each;
}

std::map<QString, Task> Ledger::pendingTasks() const
{
    std::map<QString, Task> tasks;
    for (const Task &task : m_store.tasksToDeliver(m_board).valueOr({}))
        tasks[m_store.submissionOf(task.id).valueOr({})] = task;
    return tasks;
}

Result<Task> Ledger::queue(const GrigliaConfig &config, const Item &item)
{
    HOSTLER_LET(earlier, m_store.submittedTask(m_board, item.key));
    HOSTLER_LET(id, earlier ? Result<TaskId>(earlier->id) : m_store.unusedTaskId());
    HOSTLER_LET(
        task, queuedAnew(m_store, earlier.value_or(
                                      Task{.id = id, .board = m_board, .createdAt = QDateTime::currentDateTimeUtc()})));
    assign(task, config, item);
    task.delivery = Delivery::Pending;
    const Secrets secrets = Secrets::in(Artisan(config).environment());
    task.title = secrets.masked(task.title);
    const QString shown = secrets.masked((item.title + "\n\n" + item.notes).trimmed());
    HOSTLER_TRY(m_store.transaction([&]() -> Result<void> {
        HOSTLER_TRY(earlier ? m_store.saveTask(task) : m_store.addTask(task, item.key));
        HOSTLER_TRY(m_store.addRequest(id, {.shown = shown}));
        return m_store.addEvents(id, {Event::now(EventKind::Request, shown)});
    }));
    return task;
}

Result<void> Ledger::settle(const Task &task, const QString &key, const QString &notice,
                            const std::optional<Misses> &misses)
{
    HOSTLER_TRY(m_store.transaction([&]() -> Result<void> {
        HOSTLER_TRY(m_store.saveTask(task));
        if (!notice.isEmpty())
            HOSTLER_TRY(m_store.addEvents(task.id, {Event::now(EventKind::Notice, notice)}));
        return misses ? m_store.database().run(insertInto<Misses>("griglia_misses", "board"), valuesOf(*misses)
                                                                                                  << toSql(m_board))
                      : forgive(key);
    }));
    if (misses)
        m_misses[key] = *misses;
    return {};
}

Result<void> Ledger::forgive(const QString &key)
{
    if (m_misses.erase(key) == 0)
        return {};
    return m_store.database().run("DELETE FROM griglia_misses WHERE board = ? AND item = ?", {toSql(m_board), key});
}

} // namespace hostler::griglia
