#include "tools/json_values.h"

#include <QJsonArray>
#include <QTimeZone>

namespace hostler {

QString firstText(const QJsonValue &object, std::initializer_list<const char *> keys)
{
    for (const char *key : keys) {
        if (const QJsonValue value = object[QLatin1StringView(key)]; value.isString())
            return value.toString();
    }
    return {};
}

QString textOf(const QJsonValue &content)
{
    QStringList parts;
    for (const QJsonArray blocks = content.toArray(); const QJsonValue block : blocks)
        parts << block.toString(block[u"text"].toString());
    return content.toString(parts.join(u'\n'));
}

QString fileIn(const QJsonValue &input)
{
    return firstText(input, {"file_path", "filePath", "notebook_path", "path"});
}

QString targetIn(const QJsonValue &input)
{
    for (const QString &target : {firstText(input, {"command", "pattern"}), fileIn(input)}) {
        if (!target.isEmpty())
            return target;
    }
    return firstText(input, {"url", "query", "skill", "description"});
}

qint64 countIn(const QJsonValue &number)
{
    return std::clamp<qint64>(number.toInteger(), 0, 10'000'000'000);
}

std::optional<QDateTime> momentIn(const QJsonValue &seconds)
{
    if (seconds.toDouble() < 1 || seconds.toDouble() > 1e11)
        return std::nullopt;
    return QDateTime::fromSecsSinceEpoch(qint64(seconds.toDouble()), QTimeZone::utc());
}

} // namespace hostler
