#include "tools/json_lines_dialect.h"

#include "core/json.h"
#include "tools/json_values.h"

#include <QDir>
#include <QRegularExpression>

namespace hostler {
namespace {

constexpr qsizetype kOutputPiece = 32LL * 1024;
/// An answer that only talks about such a notice is longer, or starts otherwise.
constexpr qsizetype kLongestNotice = 320;

/// A parsed value takes a hundred times the bytes that spell it.
bool hasTooManyValues(const QByteArray &line)
{
    constexpr qsizetype most = 500'000;
    qsizetype count = 0;
    bool inString = false;
    for (qsizetype index = 0; line.size() > most && index < line.size(); ++index) {
        const char byte = line[index];
        index += inString && byte == '\\' ? 1 : 0;
        inString ^= byte == '"';
        count += !inString && (byte == ',' || byte == '[' || byte == '{') ? 1 : 0;
    }
    return count > most;
}

} // namespace

JsonLinesDialect::JsonLinesDialect(const Brief &brief, MayEdit mayEdit)
    : Dialect(brief)
    , m_mayEdit(std::move(mayEdit))
    , m_lines(kLongestLine)
{
}

Dialect::Conclusion JsonLinesDialect::concludeFromExit(std::optional<int> exitCode) const
{
    const QString lastError = errorsTail().section(u'\n', -1);
    return saysSessionIsUnusable(lastError) ? sessionIsUnusable(lastError) : Dialect::concludeFromExit(exitCode);
}

void JsonLinesDialect::onOutput(QByteArrayView bytes)
{
    m_lines.feed(
        bytes, [this](const QByteArray &line) { onLine(line); },
        [this] { addEvent(EventKind::Notice, "The tool printed a line of over 32 MiB, which is left out."); });
}

void JsonLinesDialect::onEnd()
{
    onOutput("\n");
    onLastLine();
}

void JsonLinesDialect::onLine(const QByteArray &line)
{
    if (hasTooManyValues(line))
        return addEvent(EventKind::Notice, "The tool printed a line of over 500,000 values, which is left out.");
    if (const QJsonDocument document = QJsonDocument::fromJson(line); document.isObject())
        return onMessage(document.object());
    if (line.trimmed().isEmpty())
        return;
    const QByteArray text = line + '\n';
    for (qsizetype done = 0; done < text.size(); done += kOutputPiece)
        addOutput(text.mid(done, kOutputPiece));
}

void JsonLinesDialect::sendMessage(const QJsonObject &message)
{
    if (!conclusion())
        send(jsonLine(message));
}

void JsonLinesDialect::addToolCall(const QString &name, const QString &target, const QJsonValue &input)
{
    const QString inside = brief().directory + u'/';
    addEvent(EventKind::ToolCall, target.startsWith(inside) ? target.sliced(inside.size()) : target, name,
             QString::fromUtf8(jsonLine(input.toObject()).trimmed()));
}

QString JsonLinesDialect::subjectOf(const QString &name, const QStringList &editedFiles, const QJsonValue &input)
{
    QJsonObject rest = input.toObject();
    for (const char *comment : {"description", "timeout"})
        rest.remove(QLatin1StringView(comment));
    if (!editedFiles.isEmpty())
        return name + u' ' + editedFiles.join(", ");
    if (rest.size() == 1 && rest.value("command").isString())
        return name + u' ' + rest.value("command").toString();
    return name + u' ' + QString::fromUtf8(jsonLine(input.toObject()));
}

bool JsonLinesDialect::mayEditAll(const QStringList &paths) const
{
    return !paths.isEmpty() && std::ranges::all_of(paths, [this](const QString &path) {
        // A tool expands ~ after we have answered.
        return !path.isEmpty() && !path.startsWith(u'~') && m_mayEdit(QDir(brief().directory).absoluteFilePath(path));
    });
}

QString JsonLinesDialect::asPlainRequest(const QString &prompt)
{
    return prompt.trimmed().startsWith(u'/') ? "The task:\n" + prompt : prompt;
}

QJsonObject JsonLinesDialect::unknownMethod(const QJsonValue &id)
{
    return {{"id", id}, {"error", QJsonObject{{"code", -32601}, {"message", "Nobody is here to answer this."}}}};
}

Dialect::Conclusion JsonLinesDialect::failureSaying(const QString &error, int status) const
{
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression limit(
        R"((?<![\w.:/-])429\b|usage.limit|rate.limit|too many requests|quota.{0,40}(exceeded|exhausted))"
        R"(|(exceeded|exhausted).{0,40}quota)",
        anyCase);
    static const QRegularExpression rejected(
        R"((?<![\w.:/-])401\b|unauthori[sz]ed|(invalid|incorrect).api.key|api key is missing|authentication (failed|required))",
        anyCase);
    static const QRegularExpression fullContext(R"(context.(window|length)|prompt is too long)", anyCase);
    static const QRegularExpression reset(R"(retry (?:after|in) (\d{1,7})(?:\.\d+)? ?s|"resets_at": ?(\d{10}))",
                                          anyCase);
    const QString text = error.left(4 * kLongestNotice);
    if (status == 429 || text.contains(limit)) {
        const QRegularExpressionMatch named = reset.match(text);
        return {.ending = Ending::UsageLimit,
                .detail = error,
                .limitEnds = named.hasCaptured(1) ? now().addSecs(named.captured(1).toLongLong() + 1)
                                                  : momentIn(named.captured(2).toDouble())};
    }
    if (status == 401 || text.contains(rejected))
        return {.ending = Ending::SignedOut, .detail = error};
    return text.contains(fullContext) ? sessionIsUnusable(error)
                                      : Conclusion{.ending = Ending::ToolFailed, .detail = error};
}

void JsonLinesDialect::onRetry(const QString &error, int attempt, const std::optional<QDateTime> &next)
{
    constexpr qint64 secondsWorthWaiting = 90;
    constexpr int triesWorthWaiting = 4;
    addEvent(EventKind::Notice, fill("The model's server failed (%1). The tool tries again.",
                                     headline(brief().secrets.masked(error), 300)));
    Conclusion failure = failureSaying(error);
    failure.limitEnds = std::max(failure.limitEnds, next);
    const bool isFarOff = failure.limitEnds && now().secsTo(*failure.limitEnds) > secondsWorthWaiting;
    if (failure.ending != Ending::UsageLimit || (!isFarOff && attempt <= triesWorthWaiting))
        return;
    if (!isFarOff)
        failure.limitEnds.reset();
    conclude(failure);
}

bool JsonLinesDialect::saysSessionIsUnusable(const QString &text)
{
    static const QRegularExpression notice(
        R"(\A(API Error: |Error: )?(Prompt is too long|Context limit reached)\s*($|[:·]))"
        R"(|\A(API Error: |Error: )?(No conversation found with session ID|no rollout found for thread|No session found matching))"
        R"(|\AAPI Error: .*(context window|prompt is too long))",
        QRegularExpression::CaseInsensitiveOption);
    return text.size() <= kLongestNotice && notice.match(text.trimmed()).hasMatch();
}

Dialect::Conclusion JsonLinesDialect::sessionIsUnusable(const QString &detail) const
{
    return {.ending = brief().session.isEmpty() ? Ending::ToolFailed : Ending::SessionLost, .detail = detail};
}

} // namespace hostler
