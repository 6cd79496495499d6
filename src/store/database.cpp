#include "store/database.h"

#include "core/files.h"

#include <QFile>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QUuid>

namespace hostler {
namespace {

enum SqliteCode { IoError = 10, Corrupt = 11, Full = 13, NotADatabase = 26 };

} // namespace

Database::Database(QString path)
    : m_path(std::move(path))
    , m_connection(QUuid::createUuid().toString())
{
}

Database::~Database()
{
    m_statements.clear();
    QSqlDatabase::removeDatabase(m_connection);
}

Result<std::unique_ptr<Database>> Database::open(const QString &path)
{
    // SQLite gives its side files the permissions of this one.
    if (!QFile::exists(path))
        HOSTLER_TRY(replaceFile(path, {}));
    std::unique_ptr<Database> database(new Database(path));
    QSqlDatabase connection = QSqlDatabase::addDatabase("QSQLITE", database->m_connection);
    if (!connection.isValid())
        return failure("Qt's SQLite driver is missing. On Debian and Ubuntu, install libqt6sql6-sqlite.");
    connection.setDatabaseName(path);
    if (!connection.open())
        return database->describe(connection.lastError());
    // A commit does not wait for the disk. What must outlast a power cut is flushed on a worker.
    for (const char *setting : {"journal_mode = WAL", "synchronous = NORMAL", "journal_size_limit = 8388608"})
        HOSTLER_TRY(database->run(fill("PRAGMA %1", setting)));
    return database;
}

Result<void> Database::run(const QString &sql, const QVariantList &values, const RowHandler &onRow)
{
    std::unique_ptr<QSqlQuery> &query = m_statements[sql];
    if (!query) {
        auto fresh = std::make_unique<QSqlQuery>(QSqlDatabase::database(m_connection));
        fresh->setForwardOnly(true);
        if (!fresh->prepare(sql))
            return describe(fresh->lastError());
        query = std::move(fresh);
    }
    for (int index = 0; const QVariant &value : values)
        query->bindValue(index++, value);
    const Row row = [&](int column) { return query->value(column); };
    for (bool more = query->exec() && onRow; more;)
        more = query->next() && onRow(row);
    const QSqlError error = query->lastError();
    query->finish();
    if (error.isValid())
        return describe(error);
    return {};
}

Result<QVariant> Database::value(const QString &sql, const QVariantList &values)
{
    QVariant first;
    HOSTLER_TRY(run(sql, values, [&](const Row &row) {
        first = row(0);
        return false;
    }));
    return first;
}

Result<void> Database::transaction(const std::function<Result<void>()> &work)
{
    if (m_inTransaction)
        return work();
    HOSTLER_TRY(run("BEGIN IMMEDIATE"));
    m_inTransaction = true;
    Result<void> result = work();
    m_inTransaction = false;
    if (result)
        result = run("COMMIT");
    if (!result)
        std::ignore = run("ROLLBACK"); // Fails where SQLite has rolled back by itself.
    return result;
}

Error Database::describe(const QSqlError &error) const
{
    constexpr int primaryCodeMask = 0xFF;
    switch (error.nativeErrorCode().toInt() & primaryCodeMask) {
    case Full: return failure("Cannot write %1: the disk is full. Free some space.", m_path);
    case IoError: return failure("Cannot write %1: the disk is full or failing. Free some space, or check it.", m_path);
    case Corrupt:
    case NotADatabase:
        return failure(
            "The store %1 is damaged. Move it away to start with an empty task list: the tasks' branches and "
            "folders do not depend on it.",
            m_path);
    default: return failure("Cannot use the store %1: %2.", m_path, error.databaseText());
    }
}

} // namespace hostler
