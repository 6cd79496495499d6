#include "tests/support/griglia_app.h"

#include <QSqlError>
#include <QSqlQuery>

#include <filesystem>

namespace hostler::test {

GrigliaApp::GrigliaApp(const Sandbox &box, const QString &name, Source source)
    : m_box(box)
    , m_source(std::move(source))
    , m_folder(box.path(name))
{
    if (m_source.folder.isEmpty()) {
        writeFile(m_folder + "/artisan", contentOf(sourcePath("tests/griglia/artisan-standin.py")).toUtf8());
        writeFile(m_folder + "/database/database.sqlite", {});
        Sandbox::finish(*box.start(m_source.php, {"artisan", "migrate"}, m_folder));
    } else {
        using enum std::filesystem::copy_options;
        std::filesystem::copy(m_source.folder.toStdString(), m_folder.toStdString(), recursive | copy_symlinks);
    }
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", m_folder);
    database.setDatabaseName(m_folder + "/database/database.sqlite");
    database.setConnectOptions("QSQLITE_BUSY_TIMEOUT=30000");
}

GrigliaApp::~GrigliaApp()
{
    QSqlDatabase::removeDatabase(m_folder);
}

QVariant GrigliaApp::sql(const QString &statement, const QVariantList &values) const
{
    QSqlQuery query(QSqlDatabase::database(m_folder));
    query.prepare(statement);
    for (const QVariant &value : values)
        query.addBindValue(value);
    if (!query.exec())
        must(failure("%1: %2", statement, query.lastError().text()));
    return query.next() ? query.value(0) : QVariant();
}

int GrigliaApp::open(const QString &title, const QStringList &steps, const QString &agent) const
{
    const int id = sql("SELECT coalesce(max(id), 0) + 1 FROM todos").toInt();
    if (!steps.isEmpty())
        writeFile(m_box.path(fill("agent/task%1", id)), Sandbox::script(steps).toUtf8());
    sql(R"(INSERT INTO todos (id, checklist_id, title, agent, "order", open_to_work, created_at, updated_at) )"
        "VALUES (?, 1, ?, nullif(?, ''), ?, 1, datetime('now'), datetime('now'))",
        {id, title, agent, id});
    return id;
}

void GrigliaApp::stop(int task) const
{
    sql("UPDATE todos SET working = 0, open_to_work = 0, stopped_at = datetime('now') WHERE id = ? AND working",
        {task});
}

void GrigliaApp::reopen(int task) const
{
    sql("UPDATE todos SET open_to_work = 1, paused = 0, stopped_at = NULL WHERE id = ?", {task});
}

void GrigliaApp::answer(int task) const
{
    sql("UPDATE questions SET answer = 'Yes.' WHERE todo_id = ?", {task});
    sql("UPDATE todos SET question = 0, open_to_work = 1 WHERE id = ?", {task});
}

void GrigliaApp::multitask() const
{
    sql(R"(UPDATE settings SET payload = '"multitasking"' WHERE name = 'task_mode')");
}

void GrigliaApp::reportLimit(const QString &agent, const QDateTime &until) const
{
    const QJsonObject window{{"key", "5h"}, {"utilization", 100}, {"resets_at", until.toString(Qt::ISODate)}};
    const QJsonObject status{{"agents", QJsonArray{QJsonObject{{"key", agent}, {"windows", QJsonArray{window}}}}}};
    Sandbox::finish(*m_box.start(m_source.php, {"artisan", "griglia:agent-status-import"}, m_folder), jsonLine(status));
}

void GrigliaApp::addCompleted(int count) const
{
    sql(R"(INSERT INTO todos (checklist_id, title, notes, "order", completed, created_at, updated_at) )"
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?) "
        "SELECT 1, 'Done ' || i, ?, i, 1, datetime('now'), datetime('now') FROM n",
        {count, QString("A note with {braces}, \"quotes\" and \\<word\\>. ").repeated(28)});
}

QString GrigliaApp::stateOf(int task) const
{
    return sql("SELECT CASE WHEN completed THEN 'completed' WHEN question THEN 'question' WHEN paused THEN 'paused' "
               "WHEN working THEN 'working' WHEN open_to_work THEN 'open' WHEN stopped_at IS NOT NULL THEN 'stopped' "
               "ELSE 'waiting' END FROM todos WHERE id = ?",
               {task})
        .toString();
}

void GrigliaApp::awaitState(int task, const QString &state) const
{
    await(qPrintable(fill("task %1 to be %2", task, state)), [&] { return stateOf(task) == state; });
}

} // namespace hostler::test
