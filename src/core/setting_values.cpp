#include "core/setting_values.h"

#include "core/setting_table.h"

#include <QDir>
#include <QJsonArray>
#include <QRegularExpression>
#include <QUrl>

namespace hostler {
namespace {

using namespace std::chrono_literals;

constexpr auto kSizeUnits =
    std::to_array<std::pair<const char *, qint64>>({{"GB", 1'000'000'000}, {"MB", 1'000'000}, {"kB", 1000}});
constexpr std::chrono::milliseconds kLongestTimeout = 24h * 3650;
constexpr auto kUnits = std::to_array<std::pair<const char *, std::chrono::milliseconds>>(
    {{"d", 24h}, {"h", 1h}, {"m", 1min}, {"s", 1s}, {"ms", 1ms}});

/// A number or a truth value reads as the text that spells it.
std::optional<QString> textOf(const QJsonValue &value)
{
    const QString text = value.toVariant().toString();
    return value.isArray() || value.isNull() || text.contains(QChar::Null) ? std::nullopt : std::optional(text);
}

} // namespace

QString wordOf(const QJsonValue &value)
{
    return textOf(value).value_or("?").trimmed().toLower();
}

Result<void> readValue(const QJsonValue &value, QString &out)
{
    const auto text = textOf(value);
    if (!text)
        return misuse("must be text in quotes");
    out = *text;
    return {};
}

Result<void> readValue(const QJsonValue &value, int &out)
{
    out = wordOf(value).toInt();
    if (out < 1 || out > kMostConcurrent)
        return misuse("must be a whole number from 1 to %1", kMostConcurrent);
    return {};
}

Result<void> readValue(const QJsonValue &value, std::optional<int> &out)
{
    out.reset();
    return wordOf(value) == u"none" ? Result<void>() : readValue(value, out.emplace());
}

Result<void> readValue(const QJsonValue &value, Timeout &out)
{
    static const QRegularExpression part(R"(\G(\d{1,9}(?:\.\d+)?) *(ms|[dhms]) *)");
    const QString text = wordOf(value);
    out.reset();
    if (text == u"none" || text == u"0")
        return {};
    std::chrono::duration<double, std::milli> total{};
    qsizetype parsed = 0;
    for (const QRegularExpressionMatch &match : part.globalMatch(text)) {
        const auto *unit =
            std::ranges::find_if(kUnits, [&](const auto &entry) { return match.captured(2) == entry.first; });
        total += match.captured(1).toDouble() * unit->second;
        parsed = match.capturedEnd();
    }
    if (parsed == 0 || parsed != text.size() || total > kLongestTimeout)
        return misuse(R"(must be a time with its unit, such as "90s", "30m" or "2h", up to "3650d", or "none")");
    if (total.count() > 0)
        out = std::chrono::ceil<std::chrono::milliseconds>(total);
    return {};
}

Result<void> readValue(const QJsonValue &value, Path &out)
{
    HOSTLER_TRY(readValue(value, out.text));
    if (!QDir::isAbsolutePath(out.text) && !out.text.startsWith(u"~/"))
        return misuse("must be an absolute path, or start with ~/");
    return {};
}

Result<void> readValue(const QJsonValue &value, ProxyUrl &out)
{
    HOSTLER_TRY(readValue(value, out.text));
    if (const QUrl url(out.text); url.scheme() != u"http" || url.host().isEmpty())
        return misuse("must be the address of an HTTP proxy, such as http://proxy.example.com:3128");
    return {};
}

Result<void> readValue(const QJsonValue &value, QStringList &out)
{
    const Error notAList = misuse(R"(must be a list with one item for each word, such as ["--flag", "value"])");
    const Result<QJsonValue> list = value.isString() ? ConfigFile::parseValue(value.toString()) : value;
    if (!list || !list->isArray())
        return notAList;
    out.clear();
    for (const QJsonArray items = list->toArray(); const QJsonValue item : items) {
        if (!readValue(item, out.emplace_back()))
            return notAList;
    }
    return {};
}

Result<void> readValue(const QJsonValue &value, bool &out)
{
    out = QStringList{"true", "1", "on", "yes"}.contains(wordOf(value));
    if (!out && !QStringList{"false", "0", "off", "no"}.contains(wordOf(value)))
        return misuse("must be true or false");
    return {};
}

Result<void> readValue(const QJsonValue &value, Share &out)
{
    static const QRegularExpression share(R"(\A(none|(\d\d?) ?%?)\z)");
    const QRegularExpressionMatch match = share.match(wordOf(value));
    out.percent = match.captured(2).toInt();
    return match.hasMatch() ? Result<void>() : misuse(R"(must be a percentage up to "99%", or "none")");
}

Result<void> readValue(const QJsonValue &value, Size &out)
{
    static const QRegularExpression size(R"(\A(\d{1,9}(?:\.\d+)?) *([gmk])b?\z)");
    const QString text = wordOf(value);
    const QRegularExpressionMatch match = size.match(text);
    out = {};
    for (const auto &[name, unit] : kSizeUnits) {
        if (match.hasMatch() && QString(name).startsWith(match.captured(2), Qt::CaseInsensitive))
            out.bytes = qRound64(match.captured(1).toDouble() * double(unit));
    }
    if (!match.hasMatch() && text != u"none" && text != u"0")
        return misuse(R"(must be a size with its unit, such as "500MB" or "2GB", or "none")");
    return {};
}

QString sizeSettingText(Size size)
{
    const auto &[name, unit] = *std::ranges::find_if(
        kSizeUnits, [&](const auto &entry) { return size.bytes % entry.second == 0 || entry == kSizeUnits.back(); });
    return size.bytes < unit ? QString("none") : fill("%1%2", size.bytes / unit, name);
}

QString timeoutText(Timeout timeout)
{
    if (!timeout)
        return "none";
    QString text;
    for (auto left = *timeout; const auto &[name, unit] : kUnits) {
        if (left >= unit)
            text += fill("%1%2", left / unit, name);
        left %= unit;
    }
    return text;
}

} // namespace hostler
