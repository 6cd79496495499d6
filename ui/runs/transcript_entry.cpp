#include "ui/runs/transcript_entry.h"

#include "core/text.h"
#include "ui/runs/markdown.h"
#include "ui/widgets/marks.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace hostler::ui {
namespace {

struct Limit {
    qsizetype bytes;
    int lines;
};

// Laying out more at once would stall the window. The rest opens in a view of its own.
constexpr Limit kMessage{.bytes = 10'000, .lines = 200};
constexpr Limit kDetail{.bytes = 3'000, .lines = 30};
constexpr qsizetype kMostUndecodable = 16;
constexpr qsizetype kLongestSummary = 100;
constexpr qreal kDetailIndent = 16;

bool isResult(const Event &event)
{
    return event.kind == EventKind::ToolResult || event.kind == EventKind::ToolError;
}

/// One line for each argument, with a text as it is and not as JSON spells it.
QString argumentsOf(const Event &call)
{
    const QJsonObject arguments = QJsonDocument::fromJson(call.input.toUtf8()).object();
    QStringList lines;
    for (auto argument = arguments.begin(); argument != arguments.end(); ++argument) {
        const QJsonValue value = argument.value();
        const QByteArray json = QJsonDocument::fromVariant(value.toVariant()).toJson(QJsonDocument::Compact);
        lines << fill("%1: %2", argument.key(),
                      json.isEmpty() ? value.toVariant().toString() : QString::fromUtf8(json));
    }
    return !lines.isEmpty() ? lines.join(u'\n') : call.input.size() > 2 ? call.input : call.text;
}

class Writer {
public:
    Writer(const TranscriptEntry &entry, const TextStyle &style)
        : m_entry(entry)
        , m_style(style)
    {
    }

    std::vector<Paragraph> write()
    {
        const Event &event = m_entry.event;
        switch (event.kind) {
        case EventKind::Text: m_paragraphs = renderMarkdown(clipped(event.text, kMessage), m_style); break;
        case EventKind::Request: writeRequest(); break;
        case EventKind::Output: add(clipped(event.text, kMessage), m_style.code()); break;
        case EventKind::Notice: add(clipped(event.text, kDetail), ink(Mark::Attention)).format.setTopMargin(6); break;
        case EventKind::Thinking: writeFold(TranscriptEntry::tr("Thinking"), &event); break;
        case EventKind::Diagnostics: writeFold(TranscriptEntry::tr("Error output"), &event); break;
        case EventKind::ToolCall: writeFold(event.name, m_entry.result ? &*m_entry.result : nullptr); break;
        case EventKind::ToolResult:
        case EventKind::ToolError: writeFold(TranscriptEntry::tr("Result of %1").arg(event.name), &event); break;
        }
        dropExcess();
        if (m_isClipped) {
            QTextCharFormat format = link("all");
            format.setForeground(m_style.palette.link());
            format.setFontUnderline(true);
            add(TranscriptEntry::tr("Show all of it…"), format).format.setTopMargin(3);
        }
        return std::move(m_paragraphs);
    }

private:
    /// A few characters of Markdown can make many paragraphs, or a wide table.
    void dropExcess()
    {
        qsizetype characters = 0;
        std::size_t kept = 0;
        for (; kept < m_paragraphs.size() && kept < std::size_t(kMessage.lines) && characters < 2 * kMessage.bytes;
             ++kept) {
            for (const Paragraph::Span &span : m_paragraphs[kept].spans)
                characters += span.text.size();
        }
        m_isClipped |= kept < m_paragraphs.size();
        m_paragraphs.resize(kept);
    }

    QString clipped(const QString &text, Limit limit)
    {
        static const QRegularExpression heapedAccents(R"((?<=\p{M}{8})\p{M}+)");
        static const QRegularExpression lineBreak(R"([\n\x{2028}\x{2029}\x{FDD0}\x{FDD1}])");
        // Counted in bytes, because the scripts that need more of them take longer to lay out.
        const QByteArray start = text.left(limit.bytes).toUtf8();
        QString shown = printable(QString::fromUtf8(start.left(limit.bytes))).remove(heapedAccents);
        const qsizetype whole = shown.size();
        // For binary data Qt would search every font of the system.
        if (shown.count(QChar::ReplacementCharacter) > kMostUndecodable)
            shown.truncate(shown.indexOf(QChar::ReplacementCharacter));
        auto breaks = lineBreak.globalMatch(shown);
        for (int line = 1; breaks.hasNext(); ++line) {
            if (const qsizetype end = breaks.next().capturedEnd(); line == limit.lines) {
                shown.truncate(end);
                break;
            }
        }
        m_isClipped |= std::max(text.size(), start.size()) > limit.bytes || shown.size() < whole;
        return shown.endsWith(u'\n') ? shown.chopped(1) : shown;
    }

    Paragraph &add(const QString &text, const QTextCharFormat &format)
    {
        return m_paragraphs.emplace_back(Paragraph{.spans = {{.text = asOneParagraph(text), .format = format}}});
    }

    QTextCharFormat ink(std::optional<Mark> mark, QTextCharFormat format = {}) const
    {
        format.setForeground(mark ? inkOf(*mark, m_style.palette) : quietInk(m_style.palette));
        return format;
    }

    QTextCharFormat link(const char *verb, QTextCharFormat format = {}) const
    {
        format.setAnchor(true);
        format.setAnchorHref(fill("%1:%2", verb, m_entry.event.number));
        return format;
    }

    void writeRequest()
    {
        QTextCharFormat strong = ink(Mark::Running);
        strong.setFontWeight(QFont::Bold);
        Paragraph &request = add(TranscriptEntry::tr("Request") + u'\n', strong);
        request.spans.push_back({.text = asOneParagraph(clipped(m_entry.event.text, kDetail))});
        request.format.setTopMargin(m_entry.event.number == 1 ? 0 : 14);
        request.format.setBottomMargin(10);
    }

    void writeFold(const QString &name, const Event *body)
    {
        const bool hasFailed = body && body->kind == EventKind::ToolError;
        QTextCharFormat strong = link("fold", ink(hasFailed ? std::optional(Mark::Bad) : std::nullopt));
        strong.setFontWeight(QFont::Bold);
        const QString title = hasFailed ? TranscriptEntry::tr("%1 (failed)").arg(name) : name;
        Paragraph &head = add((m_entry.isOpen ? "▾ " : "▸ ") + headline(title, kLongestSummary) + "  ", strong);
        head.format.setTopMargin(5);
        if (!m_entry.isOpen) {
            const QTextCharFormat format =
                m_entry.event.kind == EventKind::Thinking ? QTextCharFormat() : m_style.code();
            head.spans.push_back(
                {.text = headline(m_entry.event.text, kLongestSummary), .format = link("fold", ink({}, format))});
            return;
        }
        for (const QString &text : {m_entry.event.kind == EventKind::ToolCall ? argumentsOf(m_entry.event) : QString(),
                                    body ? body->text : QString()}) {
            if (text.trimmed().isEmpty())
                continue;
            QTextBlockFormat &format = add(clipped(text, kDetail), m_style.code()).format;
            format.setTopMargin(3);
            format.setLeftMargin(kDetailIndent);
            format.setBackground(tintOf(Mark::Stopped));
        }
    }

    const TranscriptEntry &m_entry;
    const TextStyle &m_style;
    std::vector<Paragraph> m_paragraphs;
    bool m_isClipped = false;
};

} // namespace

TranscriptEntry TranscriptEntry::of(const Event &event, const TranscriptEntry *previous)
{
    const int before = previous && event.kind != EventKind::Request ? previous->openCalls : 0;
    const int change = event.kind == EventKind::ToolCall ? 1 : isResult(event) ? -1 : 0;
    return {.event = event, .lastEvent = event.number, .openCalls = std::max(before + change, 0)};
}

bool TranscriptEntry::absorb(const Event &next)
{
    // Events do not say which call a result answers, so it joins one only if no other is open.
    if (event.kind == EventKind::ToolCall && !result && openCalls == 1 && isResult(next)) {
        result = next;
        openCalls = 0;
    } else if (event.kind == EventKind::Output && next.kind == EventKind::Output && !event.text.endsWith(u'\n')
               && event.text.size() < kDetail.bytes) {
        event.text += next.text;
    } else {
        return false;
    }
    lastEvent = next.number;
    return true;
}

std::vector<Paragraph> TranscriptEntry::render(const TextStyle &style) const
{
    return Writer(*this, style).write();
}

QString TranscriptEntry::wholeText() const
{
    if (event.kind != EventKind::ToolCall)
        return event.text;
    return argumentsOf(event) + (result ? "\n\n" + result->text : QString());
}

std::optional<TranscriptEntry::Click> TranscriptEntry::clickIn(const QUrl &link)
{
    if (link.scheme() != u"fold" && link.scheme() != u"all")
        return std::nullopt;
    return Click{.kind = link.scheme() == u"fold" ? Click::Kind::Fold : Click::Kind::ShowAll,
                 .event = link.path().toLongLong()};
}

} // namespace hostler::ui
