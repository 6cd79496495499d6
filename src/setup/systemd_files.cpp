#include "setup/systemd_files.h"

#include "core/files.h"

#include <QRegularExpression>

namespace hostler::setup {
namespace {

Result<QStringList> linesOf(const QString &path)
{
    HOSTLER_LET(text, readSettingsText(path));
    return text.replace("\r\n", "\n").replace(u'\r', u'\n').split(u'\n');
}

bool isComment(const QString &line)
{
    return line.trimmed().startsWith(u'#') || line.trimmed().startsWith(u';');
}

/// One value of an environment file, which may go on over the following lines.
class ValueReader {
public:
    ValueReader(const QStringList &lines, qsizetype &index, QString rest)
        : m_lines(lines)
        , m_index(index)
        , m_rest(std::move(rest))
    {
    }

    /// Empty if a quote is never closed.
    std::optional<QString> read()
    {
        // Quotes count only before any bare text, which is why a bare JSON array keeps its own.
        for (;;) {
            while (m_at < m_rest.size() && m_rest[m_at].isSpace())
                ++m_at;
            if (m_at == m_rest.size())
                return m_value;
            if (m_rest[m_at] != u'"' && m_rest[m_at] != u'\'')
                return readBare();
            if (!readQuoted(m_rest[m_at++]))
                return std::nullopt;
        }
    }

private:
    bool nextLine()
    {
        m_at = 0;
        m_rest = m_lines.value(++m_index);
        return m_index < m_lines.size();
    }

    QString readBare()
    {
        qsizetype kept = m_value.size();
        while (m_at < m_rest.size()) {
            const QChar next = m_rest[m_at++];
            if (next == u'\\' && m_at == m_rest.size()) {
                nextLine();
                kept = m_value.size();
                continue;
            }
            m_value += next == u'\\' ? m_rest[m_at++] : next;
            if (!next.isSpace())
                kept = m_value.size();
        }
        return m_value.first(kept);
    }

    bool readQuoted(QChar quote)
    {
        for (;;) {
            if (m_at == m_rest.size()) {
                m_value += u'\n';
                if (!nextLine())
                    return false;
                continue;
            }
            const QChar next = m_rest[m_at++];
            const bool escapes = next == u'\\' && quote == u'"';
            if (next == quote)
                return true;
            if (escapes && m_at == m_rest.size()) {
                if (!nextLine())
                    return false;
            } else {
                m_value += escapes && QStringView(u"\"\\`$").contains(m_rest[m_at]) ? m_rest[m_at++] : next;
            }
        }
    }

    const QStringList &m_lines;
    qsizetype &m_index;
    QString m_rest;
    qsizetype m_at = 0;
    QString m_value;
};

} // namespace

Result<std::vector<Assignment>> readEnvironmentFile(const QString &path)
{
    static const QRegularExpression start(R"(\A\s*([A-Za-z_][A-Za-z0-9_]*)\s*=)");
    HOSTLER_LET(lines, linesOf(path));
    std::vector<Assignment> assignments;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QString &line = lines[index];
        const QString origin = fill("%1, line %2", path, index + 1);
        if (line.trimmed().isEmpty() || isComment(line))
            continue;
        const QRegularExpressionMatch match = start.match(line);
        if (!match.hasMatch() && line.trimmed().startsWith(u"export "))
            return failure("%1 starts with \"export\", so systemd ignores it. Remove that word, or the line.", origin);
        if (!match.hasMatch())
            return failure("%1 is not NAME=value, so systemd ignores it. Correct or remove it.", origin);
        const auto value = ValueReader(lines, index, line.sliced(match.capturedEnd())).read();
        if (!value)
            return failure("%1 opens a quote that is never closed. Close it.", origin);
        assignments.push_back({.name = match.captured(1), .value = *value, .origin = origin});
    }
    return assignments;
}

Result<std::vector<Assignment>> readServiceSection(const QString &path)
{
    HOSTLER_LET(lines, linesOf(path));
    std::vector<Assignment> assignments;
    bool isInService = false;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QString origin = fill("%1, line %2", path, index + 1);
        QString line = lines[index].trimmed();
        if (line.isEmpty() || isComment(line))
            continue;
        while (line.endsWith(u'\\') && index + 1 < lines.size()) {
            if (const QString next = lines[++index].trimmed(); !isComment(next))
                line = line.chopped(1) + u' ' + next;
        }
        if (line.startsWith(u'['))
            isInService = line == u"[Service]";
        else if (isInService && !line.contains(u'='))
            return failure("%1 is not Name=value, so systemd ignores it. Correct or remove it.", origin);
        else if (isInService)
            assignments.push_back({.name = line.section(u'=', 0, 0).trimmed(),
                                   .value = line.section(u'=', 1).trimmed(),
                                   .origin = origin});
    }
    return assignments;
}

Result<QStringList> wordsOf(const Assignment &line)
{
    static const QMap<QChar, QChar> escapes{{u'n', u'\n'}, {u't', u'\t'}, {u's', u' '}};
    const QString &text = line.value;
    QStringList words;
    QChar quote;
    bool isInWord = false;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar next = text[at];
        if (quote.isNull() && next.isSpace()) {
            isInWord = false;
            continue;
        }
        if (!std::exchange(isInWord, true))
            words.emplace_back();
        if (next == u'\\' && ++at < text.size())
            words.last() += escapes.value(text[at], text[at]);
        else if (quote.isNull() ? next == u'"' || next == u'\'' : next == quote)
            quote = quote.isNull() ? next : QChar();
        else
            words.last() += next;
    }
    if (!quote.isNull())
        return failure("%1 opens a quote that is never closed. Close it.", line.origin);
    return words;
}

} // namespace hostler::setup
