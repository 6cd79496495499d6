#pragma once

#include "core/result.h"

#include <QVariant>

#include <map>
#include <memory>

class QSqlError;
class QSqlQuery;

namespace hostler {

/// One SQLite connection, for the thread that opened it. Each statement is prepared once.
class Database {
public:
    /// Gives the value of a column of the current row.
    using Row = std::function<QVariant(int column)>;
    /// Returns whether it wants another row.
    using RowHandler = std::function<bool(const Row &)>;

    static Result<std::unique_ptr<Database>> open(const QString &path);
    Database(const Database &) = delete;
    Database &operator=(const Database &) = delete;
    ~Database();

    const QString &path() const { return m_path; }

    Result<void> run(const QString &sql, const QVariantList &values = {}, const RowHandler &onRow = {});
    /// The first column of the first row, or an invalid QVariant.
    Result<QVariant> value(const QString &sql, const QVariantList &values = {});
    /// All of `work` is stored or none of it. Inside another transaction it is part of that one.
    Result<void> transaction(const std::function<Result<void>()> &work);

private:
    explicit Database(QString path);
    Error describe(const QSqlError &error) const;

    QString m_path;
    QString m_connection;
    std::map<QString, std::unique_ptr<QSqlQuery>> m_statements;
    bool m_inTransaction = false;
};

} // namespace hostler
