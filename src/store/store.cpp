#include "store/store.h"

#include "core/json.h"
#include "platform/files.h"
#include "store/rows.h"
#include "store/schema.h"

#include <QRandomGenerator>

namespace hostler {
namespace {

constexpr qsizetype kCharactersInPage = 256LL * 1024;
constexpr qsizetype kLongestSearch = 200;
constexpr const char *kMatchingBefore =
    "queue_position < ? AND NOT EXISTS (SELECT 1 FROM json_each(?) WHERE "
    "title || ' ' || tasks.id || ' ' || tool || ' ' || board || ' ' || asked_by NOT GLOB value) "
    "ORDER BY queue_position DESC LIMIT ?";

template <typename T>
Result<std::optional<T>> firstOf(Result<std::vector<T>> records)
{
    if (!records)
        return records.error();
    return records->empty() ? std::nullopt : std::optional(std::move(records->front()));
}

/// A JSON array with a GLOB pattern for each word. LIKE would ignore the case of ASCII letters only.
QString patternsFor(const QString &search)
{
    QJsonArray patterns;
    for (const QString &word : search.left(kLongestSearch).simplified().split(u' ', Qt::SkipEmptyParts)) {
        QString pattern = "*";
        for (const QChar letter : word) {
            const bool needsBrackets = letter.toLower() != letter.toUpper() || QStringView(u"*?[").contains(letter);
            pattern += needsBrackets ? fill("[%1%2]", letter.toLower(), letter.toUpper()) : QString(letter);
        }
        patterns.append(pattern + u'*');
    }
    return QString::fromUtf8(QJsonDocument(patterns).toJson());
}

} // namespace

Store::Store(std::unique_ptr<Database> database)
    : m_database(std::move(database))
{
}

Result<Store> Store::open(const QString &path)
{
    HOSTLER_LET(database, Database::open(path));
    HOSTLER_TRY(migrate(*database));
    return Store(std::move(database));
}

std::function<bool()> Store::flusher() const
{
    // Commits go to this file, and SQLite holds no lock on it that closing a second descriptor would drop.
    return [log = (m_database->path() + "-wal").toStdString()] { return platform::flushToDisk(log); };
}

Result<qint64> Store::number(const QString &sql, const QVariantList &values)
{
    HOSTLER_LET(value, m_database->value(sql, values));
    return value.toLongLong();
}

Result<void> Store::addTask(const Task &task, const QString &submission)
{
    static const QString sql = insertInto<Task>("tasks", "submission");
    return m_database->run(sql, valuesOf(task) << toSql(submission));
}

Result<void> Store::saveTask(const Task &task)
{
    static const QString sql = updateById<Task>("tasks");
    return m_database->run(sql, valuesOf(task) << toSql(task.id));
}

Result<Task> Store::task(const TaskId &id)
{
    HOSTLER_LET(found, firstOf(selectAll<Task>(*m_database, "FROM tasks WHERE id = ?", {toSql(id)})));
    if (!found)
        return failure("The store has no task %1.", id);
    return *found;
}

Result<std::vector<Task>> Store::tasksStartingWith(const QString &prefix)
{
    return selectAll<Task>(*m_database, "FROM tasks WHERE id >= ? AND id < ? LIMIT 2",
                           {toSql(prefix), QString(prefix + u'~')});
}

Result<std::optional<Task>> Store::submittedTask(const BoardId &board, const QString &submission)
{
    return firstOf(selectAll<Task>(*m_database, "FROM tasks WHERE board = ? AND submission = ?",
                                   {toSql(board), toSql(submission)}));
}

Result<std::vector<Task>> Store::tasksBefore(qint64 position, qint64 limit, const QString &search)
{
    return selectAll<Task>(*m_database, fill("FROM tasks WHERE %1", kMatchingBefore),
                           {position, patternsFor(search), limit});
}

Result<std::vector<Task>> Store::unfinishedTasksBefore(qint64 position, qint64 limit, const QString &search)
{
    return selectAll<Task>(
        *m_database,
        fill("FROM tasks INDEXED BY tasks_by_state WHERE state IN ('queued', 'running') AND %1", kMatchingBefore),
        {position, patternsFor(search), limit});
}

Result<std::optional<Task>> Store::firstQueued(const BoardId &board, const std::vector<ToolKey> &exceptTools)
{
    const QString tools = QString::fromUtf8(QJsonDocument(toJson(exceptTools).toArray()).toJson());
    return firstOf(
        selectAll<Task>(*m_database,
                        "FROM tasks INDEXED BY tasks_by_state WHERE state = 'queued' AND board = ? "
                        "AND COALESCE(NULLIF(stands_in_for, ''), tool) NOT IN (SELECT value FROM json_each(?)) "
                        "ORDER BY queue_position LIMIT 1",
                        {toSql(board), tools}));
}

Result<std::optional<Task>> Store::firstQueuedFor(const BoardId &board, const ToolKey &tool)
{
    return firstOf(selectAll<Task>(*m_database,
                                   "FROM tasks INDEXED BY tasks_by_state WHERE state = 'queued' AND board = ? "
                                   "AND ? IN (tool, stands_in_for) ORDER BY queue_position LIMIT 1",
                                   {toSql(board), toSql(tool)}));
}

Result<qint64> Store::countQueued(const BoardId &board)
{
    return number("SELECT count(*) FROM tasks INDEXED BY tasks_by_state WHERE state = 'queued' AND board = ?",
                  {toSql(board)});
}

Result<qint64> Store::nextQueuePosition()
{
    return number("SELECT coalesce(max(queue_position), 0) + 1 FROM tasks");
}

Result<TaskId> Store::unusedTaskId()
{
    // Without the letters and digits that look alike.
    constexpr QLatin1StringView alphabet("abcdefghjkmnpqrstuvwxyz23456789");
    for (;;) {
        QString id;
        while (id.size() < 6)
            id += alphabet[QRandomGenerator::global()->bounded(alphabet.size())];
        HOSTLER_LET(taken, tasksStartingWith(id));
        if (taken.empty())
            return TaskId{id};
    }
}

Result<QString> Store::text(const QString &sql, const QVariantList &values)
{
    HOSTLER_LET(value, m_database->value(sql, values));
    return value.toString();
}

Result<QString> Store::worksiteOf(const QString &worksiteKey)
{
    return text("SELECT worksite FROM tasks WHERE worksite_key = ? AND worksite != ''", {toSql(worksiteKey)});
}

Result<QString> Store::earlierBaseOf(const TaskId &task)
{
    return text("SELECT base_commit FROM tasks WHERE worksite_key = (SELECT worksite_key FROM tasks WHERE id = ?) "
                "AND worksite != '' AND base_commit != '' ORDER BY queue_position DESC LIMIT 1",
                {toSql(task)});
}

Result<QString> Store::submissionOf(const TaskId &task)
{
    return text("SELECT submission FROM tasks WHERE id = ?", {toSql(task)});
}

Result<std::vector<Task>> Store::tasksToDeliver(const BoardId &board)
{
    return selectAll<Task>(
        *m_database,
        "FROM tasks INDEXED BY tasks_to_deliver WHERE board = ? AND delivery = 'pending' ORDER BY queue_position",
        {toSql(board)});
}

Result<qint64> Store::deliveredEvents(const TaskId &task)
{
    return number("SELECT delivered_events FROM tasks WHERE id = ?", {toSql(task)});
}

Result<void> Store::saveDeliveredEvents(const TaskId &task, qint64 number)
{
    return m_database->run("UPDATE tasks SET delivered_events = ? WHERE id = ?", {number, toSql(task)});
}

Result<Task> Store::changeTask(const TaskId &id, const std::function<void(Task &)> &change)
{
    HOSTLER_LET(changed, task(id));
    change(changed);
    HOSTLER_TRY(saveTask(changed));
    return changed;
}

Result<void> Store::forEachTaskAfter(qint64 position, const std::function<void(const PastTask &)> &visit)
{
    static const QString sql =
        fill("SELECT %1 FROM tasks WHERE queue_position > ? ORDER BY queue_position", columnsOf<PastTask>());
    return m_database->run(sql, {position}, [&](const Database::Row &row) {
        visit(recordIn<PastTask>(row));
        return true;
    });
}

Result<bool> Store::forgetSomeOf(const TaskId &task)
{
    bool isGone = false;
    HOSTLER_TRY(transaction([&]() -> Result<void> {
        HOSTLER_TRY(m_database->run(
            "DELETE FROM events WHERE rowid IN (SELECT rowid FROM events WHERE task = ? ORDER BY number LIMIT 200)",
            {toSql(task)}));
        HOSTLER_LET(last, lastEventNumber(task));
        isGone = last == 0;
        if (!isGone)
            return {};
        for (const char *table : {"requests", "answers", "runs"})
            HOSTLER_TRY(m_database->run(fill("DELETE FROM %1 WHERE task = ?", table), {toSql(task)}));
        return m_database->run("DELETE FROM tasks WHERE id = ?", {toSql(task)});
    }));
    return isGone;
}

Result<void> Store::addRequest(const TaskId &task, const Request &request)
{
    static const QString sql = insertInto<Request>("requests", "task");
    return m_database->run(sql, valuesOf(request) << toSql(task));
}

Result<std::vector<Request>> Store::requests(const TaskId &task)
{
    return selectAll<Request>(*m_database, "FROM requests WHERE task = ? ORDER BY rowid", {toSql(task)});
}

Result<void> Store::saveAnswer(const TaskId &task, const QString &answer)
{
    return m_database->run("INSERT OR REPLACE INTO answers (task, text) VALUES (?, ?)", {toSql(task), toSql(answer)});
}

Result<QString> Store::answer(const TaskId &task)
{
    return text("SELECT text FROM answers WHERE task = ?", {toSql(task)});
}

Result<void> Store::addEvents(const TaskId &task, const std::vector<Event> &events)
{
    static const QString sql = insertInto<Event>("events", "task");
    if (events.empty())
        return {};
    HOSTLER_LET(last, lastEventNumber(task));
    for (Event event : events) {
        event.number = ++last;
        HOSTLER_TRY(m_database->run(sql, valuesOf(event) << toSql(task)));
    }
    return {};
}

Result<qint64> Store::lastEventNumber(const TaskId &task)
{
    return number("SELECT max(number) FROM events WHERE task = ?", {toSql(task)});
}

Result<EventPage> Store::eventsAfter(const TaskId &task, qint64 number, qint64 limit)
{
    static const QString sql =
        fill("SELECT %1 FROM events WHERE task = ? AND number > ? ORDER BY number", columnsOf<Event>());
    return eventPage(sql, {toSql(task), number}, limit);
}

Result<EventPage> Store::eventsBefore(const TaskId &task, qint64 number, qint64 limit)
{
    static const QString sql =
        fill("SELECT %1 FROM events WHERE task = ? AND number < ? ORDER BY number DESC", columnsOf<Event>());
    HOSTLER_LET(page, eventPage(sql, {toSql(task), number}, limit));
    std::ranges::reverse(page.events);
    return page;
}

Result<EventPage> Store::eventPage(const QString &sql, const QVariantList &values, qint64 limit)
{
    limit = std::clamp<qint64>(limit, 1, kEventsInPage);
    EventPage page;
    qsizetype characters = 0;
    HOSTLER_TRY(m_database->run(sql, values, [&](const Database::Row &row) {
        page.hasMore = std::ssize(page.events) >= limit || characters >= kCharactersInPage;
        if (!page.hasMore) {
            const Event &event = page.events.emplace_back(recordIn<Event>(row));
            characters += event.text.size() + event.input.size();
        }
        return !page.hasMore;
    }));
    return page;
}

Result<void> Store::addRun(const RunRecord &run)
{
    static const QString sql = insertInto<RunRecord>("runs", "journal_offset");
    return m_database->run(sql, valuesOf(run) << 0);
}

Result<void> Store::saveRun(const RunRecord &run)
{
    static const QString sql = updateById<RunRecord>("runs");
    return m_database->run(sql, valuesOf(run) << toSql(run.id));
}

Result<std::vector<RunRecord>> Store::liveRuns()
{
    return selectAll<RunRecord>(*m_database,
                                "FROM runs INDEXED BY one_live_run_per_task WHERE ending IS NULL ORDER BY rowid");
}

Result<std::vector<RunRecord>> Store::runsOf(const TaskId &task)
{
    return selectAll<RunRecord>(*m_database, "FROM runs WHERE task = ? ORDER BY rowid", {toSql(task)});
}

Result<std::optional<Ending>> Store::endingOf(const RunId &run)
{
    HOSTLER_LET(name, m_database->value("SELECT ending FROM runs WHERE id = ?", {toSql(run)}));
    return fromName<Ending>(name.toString());
}

Result<qint64> Store::journalOffset(const RunId &run)
{
    return number("SELECT journal_offset FROM runs WHERE id = ?", {toSql(run)});
}

Result<void> Store::saveJournalOffset(const RunId &run, qint64 offset)
{
    return m_database->run("UPDATE runs SET journal_offset = ? WHERE id = ?", {offset, toSql(run)});
}

Result<void> Store::addInput(const RunId &run, const QByteArray &bytes)
{
    return m_database->run("INSERT INTO run_input (run, bytes) VALUES (?, ?)", {toSql(run), bytes});
}

Result<QByteArray> Store::input(const RunId &run)
{
    QByteArray bytes;
    HOSTLER_TRY(m_database->run("SELECT bytes FROM run_input WHERE run = ? ORDER BY rowid", {toSql(run)},
                                [&](const Database::Row &row) {
                                    bytes += row(0).toByteArray();
                                    return true;
                                }));
    return bytes;
}

Result<void> Store::removeInput(const RunId &run)
{
    return m_database->run("DELETE FROM run_input WHERE run = ?", {toSql(run)});
}

Result<void> Store::saveHold(const StoredHold &hold)
{
    return insertRow(*m_database, "holds", hold);
}

Result<void> Store::saveQuotas(const ToolKey &tool, const std::vector<Quota> &windows)
{
    const QString json = QString::fromUtf8(QJsonDocument(toJson(windows).toArray()).toJson(QJsonDocument::Compact));
    return m_database->run("INSERT INTO quotas (tool, windows) VALUES (?, ?)", {toSql(tool), json});
}

Result<std::map<ToolKey, std::vector<Quota>>> Store::quotas()
{
    std::map<ToolKey, std::vector<Quota>> quotas;
    HOSTLER_TRY(m_database->run("SELECT tool, windows FROM quotas", {}, [&](const Database::Row &row) {
        quotas[{row(0).toString()}] =
            fromJson<std::vector<Quota>>(QJsonDocument::fromJson(row(1).toByteArray()).array()).valueOr({});
        return true;
    }));
    return quotas;
}

Result<void> Store::removeHold(const Hold &hold)
{
    return m_database->run("DELETE FROM holds WHERE kind = ? AND tool = ?", {toSql(hold.kind), toSql(hold.tool)});
}

Result<std::vector<StoredHold>> Store::holds()
{
    return selectAll<StoredHold>(*m_database, "FROM holds ORDER BY rowid");
}

} // namespace hostler
