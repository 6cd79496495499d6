#include "tools/json_lines_dialect.h"

#include "core/json.h"

#include <QDir>
#include <QRegularExpression>

namespace hostler {
namespace {

constexpr qsizetype kLongestLine = 32LL * 1024 * 1024;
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

bool JsonLinesDialect::mayEdit(const QString &path) const
{
    // A tool expands ~ after we have answered.
    return !path.isEmpty() && !path.startsWith(u'~') && m_mayEdit(QDir(brief().directory).absoluteFilePath(path));
}

bool JsonLinesDialect::saysSessionIsUnusable(const QString &text)
{
    static const QRegularExpression notice(
        R"(\A(API Error: |Error: )?(Prompt is too long|Context limit reached)\s*($|[:·]))"
        R"(|\A(API Error: |Error: )?(No conversation found with session ID|no rollout found for thread))"
        R"(|\AAPI Error: .*(context window|prompt is too long))",
        QRegularExpression::CaseInsensitiveOption);
    return text.size() <= kLongestNotice && notice.match(text.trimmed()).hasMatch();
}

Dialect::Conclusion JsonLinesDialect::sessionIsUnusable(const QString &detail) const
{
    return {.ending = brief().session.isEmpty() ? Ending::ToolFailed : Ending::SessionLost, .detail = detail};
}

} // namespace hostler
