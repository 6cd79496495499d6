#pragma once

// What several wire formats spell alike.

#include <QDateTime>
#include <QJsonValue>

#include <optional>

namespace hostler {

QString firstText(const QJsonValue &object, std::initializer_list<const char *> keys);
/// Content is a string, or a list of strings or of blocks.
QString textOf(const QJsonValue &content);

/// The file, or whatever else, that a tool call with these arguments acts on.
QString fileIn(const QJsonValue &input);
QString targetIn(const QJsonValue &input);

/// Bounded, so that no sum of a tool's counts can overflow.
qint64 countIn(const QJsonValue &number);
/// From Unix time.
std::optional<QDateTime> momentIn(const QJsonValue &seconds);

} // namespace hostler
