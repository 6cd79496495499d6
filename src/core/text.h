#pragma once

#include <QDateTime>
#include <QMap>
#include <QString>

#include <chrono>
#include <concepts>
#include <functional>

class QRegularExpression;
class QRegularExpressionMatch;

namespace hostler {

template <typename T>
QString asText(const T &value)
{
    if constexpr (std::integral<T>)
        return QString::number(value);
    else if constexpr (requires { value.text; })
        return value.text;
    else
        return QString(value);
}

/// Fills %1, %2, ... in one pass, so that a value is never read as a pattern.
template <typename... Values>
QString fill(const char *pattern, const Values &...values)
{
    if constexpr (sizeof...(values) == 0)
        return QString::fromUtf8(pattern);
    else
        return QString::fromUtf8(pattern).arg(asText(values)...);
}

/// In one pass, so that what was put in is never matched.
QString replaceEach(const QString &text, const QRegularExpression &pattern,
                    const std::function<QString(const QRegularExpressionMatch &)> &replacement);

/// Replaces each {name} that `values` has, in one pass. Other braces stay.
QString substitute(const QString &pattern, const QMap<QString, QString> &values);

/// Safe for a terminal or a label: colour codes are dropped, and other control characters become visible.
QString printable(const QString &text);

/// One printable line of at most `limit` characters.
QString headline(const QString &text, qsizetype limit);

/// The start and the end of a text over `limit` characters, with a note of how much lay between.
QString abridged(const QString &text, qsizetype limit);

/// Lower-case letters, digits and hyphens from the first words, for a folder or a branch.
QString slugOf(const QString &title);

/// The first `length` hexadecimal digits of the text's SHA-256.
QString digestOf(const QString &text, qsizetype length);

/// "1 file", "2 files"
QString counted(qint64 count, const char *noun);

/// "950 kB", "1.2 GB"
QString sizeText(qint64 bytes);

/// "0:07", "12:05", "1:02:03"
QString clockText(std::chrono::milliseconds elapsed);

/// In local time, with the date unless it is today.
QString momentText(const QDateTime &moment);

} // namespace hostler
