#include "cli/transcript_printer.h"

namespace hostler::cli {
namespace {

constexpr qsizetype kResultLines = 4;
constexpr qsizetype kLongestLine = 160;

QString indented(const QString &text, const QString &prefix)
{
    return prefix + printable(text.trimmed()).replace(u'\n', u'\n' + prefix) + u'\n';
}

} // namespace

void TranscriptPrinter::show(const Event &event)
{
    if (event.kind == EventKind::Request || !m_start.isValid())
        m_start = event.time;
    if (event.kind != EventKind::Output)
        endLine();
    const bool isFull = m_detail == Detail::Full;
    switch (event.kind) {
    case EventKind::Request:
        m_showedOutput = false;
        if (m_detail != Detail::Live)
            print(indented(event.text, "> "), Style::Bold);
        break;
    case EventKind::Text:
        m_lastText = event.text;
        m_showedOutput = false;
        print(event.text.endsWith(u'\n') ? event.text : event.text + u'\n');
        break;
    case EventKind::Output:
        m_showedOutput = true;
        m_isAtLineStart = event.text.endsWith(u'\n');
        print(event.text);
        break;
    case EventKind::Diagnostics:
    case EventKind::Thinking:
        if (isFull)
            print(indented(event.text, "  ~ "), Style::Dim);
        break;
    case EventKind::ToolCall:
        print(fill("[%1] ", elapsedAt(event.time)), Style::Dim);
        print(headline(event.name, kLongestLine), Style::Bold);
        print(u' ' + headline(event.text, kLongestLine) + u'\n');
        if (isFull)
            print(indented(event.input, "    < "), Style::Dim);
        break;
    case EventKind::ToolResult:
    case EventKind::ToolError: showResult(event); break;
    case EventKind::Notice: showNotice(event.text, event.time); break;
    }
}

void TranscriptPrinter::showResult(const Event &event)
{
    const bool failed = event.kind == EventKind::ToolError;
    QString text = event.text.trimmed();
    if (m_detail != Detail::Full) {
        const QStringList lines = printable(text).split(u'\n', Qt::SkipEmptyParts);
        QStringList shown;
        for (const QString &line : lines.mid(0, kResultLines))
            shown << headline(line, kLongestLine);
        if (lines.size() > kResultLines)
            shown << fill("… %1", counted(lines.size() - kResultLines, "more line"));
        text = shown.join(u'\n');
    }
    if (!text.isEmpty() || failed)
        print(indented(text.isEmpty() ? "failed" : text, failed ? "    ! " : "    | "),
              failed ? Style::Bad : Style::Dim);
}

void TranscriptPrinter::showNotice(const QString &text, const QDateTime &time)
{
    endLine();
    (m_detail == Detail::Live ? printErrors : print)(fill("[%1] %2\n", elapsedAt(time), text), Style::Warning);
}

void TranscriptPrinter::endLine()
{
    if (!std::exchange(m_isAtLineStart, true))
        print("\n");
}

QString TranscriptPrinter::elapsedAt(const QDateTime &time) const
{
    return clockText(std::chrono::milliseconds(m_start.msecsTo(time)));
}

bool TranscriptPrinter::hasJustShown(const QString &text) const
{
    return text.trimmed() == m_lastText.trimmed() || (m_showedOutput && m_lastText.isEmpty());
}

} // namespace hostler::cli
