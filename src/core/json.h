#pragma once

// JSON becomes a typed record at the edge. A missing or null field keeps its default; a wrong type is an error.

#include "core/fields.h"
#include "core/names.h"
#include "core/result.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace hostler {

template <typename T>
QJsonValue toJson(const T &value)
{
    if constexpr (Record<T>) {
        QJsonObject object;
        T::fields(value,
                  [&](const char *name, const auto &field) { object.insert(QLatin1StringView(name), toJson(field)); });
        return object;
    } else if constexpr (isInstance<T, std::optional>) {
        return value ? toJson(*value) : QJsonValue();
    } else if constexpr (isInstance<T, std::vector> || isInstance<T, QList>) {
        QJsonArray array;
        for (const auto &item : value)
            array.append(toJson(item));
        return array;
    } else if constexpr (isInstance<T, Id>) {
        return value.text;
    } else if constexpr (std::is_enum_v<T>) {
        return nameOf(value);
    } else if constexpr (std::same_as<T, QDateTime>) {
        return value.toUTC().toString(Qt::ISODateWithMs);
    } else if constexpr (std::same_as<T, QByteArray>) {
        return QString::fromLatin1(value.toBase64());
    } else {
        return value;
    }
}

/// Returns the path of the field that does not fit, which is empty for `value` itself.
template <typename T>
std::optional<QString> readJson(const QJsonValue &json, T &value)
{
    std::optional<QString> misfit;
    bool fits = json.isString();
    if (json.isNull() || json.isUndefined())
        return misfit;
    if constexpr (Record<T>) {
        fits = json.isObject();
        T::fields(value, [&, object = json.toObject()](const char *name, auto &field) {
            if (const auto inner = readJson(object.value(QLatin1StringView(name)), field))
                misfit = u'.' + QString::fromLatin1(name) + *inner;
        });
    } else if constexpr (isInstance<T, std::optional>) {
        return readJson(json, value.emplace());
    } else if constexpr (isInstance<T, std::vector> || isInstance<T, QList>) {
        fits = json.isArray();
        for (const QJsonArray array = json.toArray(); const QJsonValue item : array) {
            if (auto inner = readJson(item, value.emplace_back()))
                return inner;
        }
    } else if constexpr (isInstance<T, Id>) {
        value.text = json.toString();
    } else if constexpr (std::is_enum_v<T>) {
        const auto named = fromName<T>(json.toString());
        fits = named.has_value();
        value = named.value_or(value);
    } else if constexpr (std::same_as<T, QDateTime>) {
        value = QDateTime::fromString(json.toString(), Qt::ISODateWithMs);
    } else if constexpr (std::same_as<T, QByteArray>) {
        value = QByteArray::fromBase64(json.toString().toLatin1());
    } else if constexpr (std::same_as<T, QJsonValue>) {
        fits = true;
        value = json;
    } else if constexpr (std::same_as<T, QJsonObject>) {
        fits = json.isObject();
        value = json.toObject();
    } else if constexpr (std::same_as<T, bool>) {
        fits = json.isBool();
        value = json.toBool();
    } else if constexpr (std::is_arithmetic_v<T>) {
        fits = json.isDouble();
        value = std::integral<T> ? static_cast<T>(json.toInteger()) : static_cast<T>(json.toDouble());
    } else {
        value = json.toString();
    }
    return fits ? misfit : QString();
}

template <typename T>
Result<T> fromJson(const QJsonValue &json)
{
    T value{};
    if (const auto misfit = readJson(json, value))
        return misuse("The JSON value at $%1 has the wrong type.", *misfit);
    return value;
}

inline QByteArray jsonLine(const QJsonObject &object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

template <Record T>
QByteArray encodeRecord(const T &record)
{
    return jsonLine(toJson(record).toObject());
}

template <Record T>
Result<T> decodeRecord(const QByteArray &bytes)
{
    const QJsonDocument document = QJsonDocument::fromJson(bytes);
    if (!document.isObject())
        return failure("It is not a JSON object.");
    return fromJson<T>(document.object());
}

} // namespace hostler
