#pragma once

// Records as table rows: each field is the column of the same name.

#include "core/fields.h"
#include "core/names.h"
#include "store/database.h"

#include <QDateTime>
#include <QTimeZone>

namespace hostler {

template <typename T>
QVariant toSql(const T &value)
{
    if constexpr (isInstance<T, std::optional>)
        return value ? toSql(*value) : QVariant();
    else if constexpr (isInstance<T, Id>)
        return toSql(value.text);
    else if constexpr (std::is_enum_v<T>)
        return nameOf(value);
    else if constexpr (std::same_as<T, QDateTime>)
        return value.toMSecsSinceEpoch();
    else if constexpr (std::same_as<T, QString>)
        return value.isNull() ? QString("") : value; // Qt would bind NULL.
    else
        return value;
}

template <typename T>
void readSql(const QVariant &column, T &value)
{
    if constexpr (isInstance<T, std::optional>) {
        if (!column.isNull())
            readSql(column, value.emplace());
    } else if constexpr (isInstance<T, Id>) {
        value.text = column.toString();
    } else if constexpr (std::is_enum_v<T>) {
        value = fromName<T>(column.toString()).value_or(value);
    } else if constexpr (std::same_as<T, QDateTime>) {
        value = QDateTime::fromMSecsSinceEpoch(column.toLongLong(), QTimeZone::utc());
    } else {
        value = column.value<T>();
    }
}

/// The fields' names, each put into `pattern`, joined by commas.
template <Record T>
QString columnsOf(const QString &pattern = "%1")
{
    QStringList columns;
    const T record{};
    T::fields(record, [&](const char *name, const auto &) { columns << QString(pattern).replace("%1", name); });
    return columns.join(", ");
}

template <Record T>
QVariantList valuesOf(const T &record)
{
    QVariantList values;
    T::fields(record, [&](const char *, const auto &field) { values << toSql(field); });
    return values;
}

template <Record T>
T recordIn(const Database::Row &row)
{
    T record{};
    int column = 0;
    T::fields(record, [&](const char *, auto &field) { readSql(row(column++), field); });
    return record;
}

/// `source` is the statement from FROM on.
template <Record T>
Result<std::vector<T>> selectAll(Database &database, const QString &source, const QVariantList &values = {})
{
    static const QString head = fill("SELECT %1 ", columnsOf<T>());
    std::vector<T> records;
    HOSTLER_TRY(database.run(head + source, values, [&](const Database::Row &row) {
        records.push_back(recordIn<T>(row));
        return true;
    }));
    return records;
}

/// `extraColumn` is one that the record does not have. Its value is bound last.
template <Record T>
QString insertInto(const char *table, const char *extraColumn)
{
    return fill("INSERT INTO %1 (%2, %3) VALUES (%4, ?)", table, columnsOf<T>(), extraColumn, columnsOf<T>("?"));
}

template <Record T>
Result<void> insertRow(Database &database, const char *table, const T &record)
{
    return database.run(fill("INSERT INTO %1 (%2) VALUES (%3)", table, columnsOf<T>(), columnsOf<T>("?")),
                        valuesOf(record));
}

/// The id is bound last.
template <Record T>
QString updateById(const char *table)
{
    return fill("UPDATE %1 SET %2 WHERE id = ?", table, columnsOf<T>("%1 = ?"));
}

} // namespace hostler
