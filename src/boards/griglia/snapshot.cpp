#include "boards/griglia/snapshot.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace hostler::griglia {
namespace {

constexpr const char *kFirstKey = R"("task_mode")";
constexpr qsizetype kLongestText = 64LL * 1024;
/// A notice could quote the start of a document, but not this often.
constexpr int kMostTries = 8;

/// From an opening brace to the one that closes it, or nothing. The board's console takes one backslash off `\<` and
/// `\>`, and this puts it back.
QByteArray documentAt(QByteArrayView output)
{
    QByteArray document;
    qsizetype copied = 0;
    int depth = 0;
    bool isInString = false;
    for (qsizetype index = 0; index < output.size(); ++index) {
        const char byte = output[index];
        if (isInString && byte == '\\' && index + 1 < output.size()) {
            if (++index; output[index] == '<' || output[index] == '>') {
                document.append(output.sliced(copied, index - copied)).append('\\');
                copied = index;
            }
        } else if (byte == '"') {
            isInString = !isInString;
        } else if (!isInString && byte == '{') {
            ++depth;
        } else if (!isInString && byte == '}' && --depth == 0) {
            return document.append(output.sliced(copied, index + 1 - copied));
        }
    }
    return {};
}

QJsonObject documentIn(const QByteArray &output)
{
    qsizetype key = -1;
    for (int tries = 0; tries < kMostTries && (key = output.indexOf(kFirstKey, key + 1)) >= 0; ++tries) {
        const qsizetype start = output.lastIndexOf('{', key);
        if (start < 0)
            continue;
        QJsonObject document = QJsonDocument::fromJson(documentAt(QByteArrayView(output).sliced(start))).object();
        if (document.value(u"items").isArray())
            return document;
    }
    return {};
}

/// A flag that the application does not cast comes as 0 or 1.
bool isSet(const QJsonValue &flag)
{
    return flag.toBool() || flag.toInt() != 0;
}

Item itemIn(const QJsonValue &row)
{
    Item item{.id = row[u"id"].toInteger(),
              .key = fill("%1 %2", row[u"id"].toInteger(), row[u"created_at"].toString()),
              .isOpen = isSet(row[u"open_to_work"]),
              .isWorking = isSet(row[u"working"]),
              .isPaused = isSet(row[u"paused"]),
              .hasQuestion = isSet(row[u"question"]),
              .isCompleted = isSet(row[u"completed"]),
              .isStopped = row[u"stopped_at"].isString(),
              .isReview = row[u"review_of_id"].toInteger() > 0};
    if (item.wantsWork()) {
        item.title = headline(row[u"title"].toString(), 500);
        item.notes = abridged(row[u"notes"].toString(), kLongestText);
        item.model = headline(row[u"effective_model"].toString(), 200);
        item.effort = headline(row[u"effective_effort"].toString(), 200);
    }
    return item;
}

} // namespace

const Item *Snapshot::find(const QString &key) const
{
    const auto found = indexByKey.find(key);
    return found == indexByKey.end() ? nullptr : &items[*found];
}

Result<Snapshot> Snapshot::parse(const QByteArray &output, const QString &agent, Depth depth)
{
    const QJsonObject document = documentIn(output);
    if (document.isEmpty())
        return failure("artisan printed no list of tasks, but: %1",
                       headline(QString::fromUtf8(output.left(2000)), 300));
    Snapshot snapshot{
        .depth = depth, .isMultitasking = document[u"task_mode"] == "multitasking", .bytes = output.size()};
    for (const QJsonArray agents = document[u"agents"].toArray(); const QJsonValue each : agents) {
        const QDateTime until = QDateTime::fromString(each[u"limited_until"].toString(), Qt::ISODate);
        if (each[u"key"] == agent && until > QDateTime::currentDateTimeUtc())
            snapshot.limitedUntil = until.toUTC();
    }
    for (const QJsonArray rows = document[u"items"].toArray(); const QJsonValue row : rows) {
        const Item &item = snapshot.items.emplace_back(itemIn(row));
        if (item.id <= 0)
            return failure("artisan listed a task that has no id.");
        snapshot.indexByKey.insert(item.key, snapshot.items.size() - 1);
    }
    return snapshot;
}

} // namespace hostler::griglia
