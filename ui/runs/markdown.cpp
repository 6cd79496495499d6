#include "ui/runs/markdown.h"

#include "ui/widgets/parts.h"

#include <QTextDocumentFragment>
#include <QUrl>

#include <md4c.h>

namespace hostler::ui {
namespace {

constexpr qreal kGap = 6;
constexpr qreal kIndent = 22;
constexpr int kDeepestIndent = 10;
constexpr qsizetype kWidestColumn = 40;
constexpr qsizetype kMostAddressBytes = 16'000;

QString textOf(MD_TEXTTYPE type, const MD_CHAR *bytes, MD_SIZE size)
{
    const QString text = QString::fromUtf8(bytes, size);
    // An entity such as &#x202E; spells a character that the text was not checked for.
    return type == MD_TEXT_ENTITY ? printable(QTextDocumentFragment::fromHtml(text).toRawText()) : text;
}

QUrl addressIn(const MD_ATTRIBUTE &attribute)
{
    QString address;
    for (int part = 0; attribute.size > 0 && attribute.substr_offsets[part] < attribute.size; ++part) {
        const MD_OFFSET start = attribute.substr_offsets[part];
        address +=
            textOf(attribute.substr_types[part], attribute.text + start, attribute.substr_offsets[part + 1] - start);
    }
    return {address};
}

class Renderer {
public:
    explicit Renderer(const TextStyle &style)
        : m_style(style)
    {
    }

    std::vector<Paragraph> take() { return std::move(m_paragraphs); }

    void enterBlock(MD_BLOCKTYPE type, const void *detail)
    {
        m_isOpen = false;
        QTextCharFormat format = m_formats.back();
        if (type == MD_BLOCK_QUOTE) {
            format.setForeground(quietInk(m_style.palette));
            ++m_quotes;
        } else if (type == MD_BLOCK_UL || type == MD_BLOCK_OL) {
            m_lists.push_back(type == MD_BLOCK_OL
                                  ? std::optional(static_cast<const MD_BLOCK_OL_DETAIL *>(detail)->start)
                                  : std::nullopt);
        } else if (type == MD_BLOCK_LI) {
            beginItem(*static_cast<const MD_BLOCK_LI_DETAIL *>(detail));
        } else if (type == MD_BLOCK_H) {
            format.setFontWeight(QFont::Bold);
            if (static_cast<const MD_BLOCK_H_DETAIL *>(detail)->level <= 2)
                format.setFontPointSize(m_style.font.pointSizeF() * 1.15);
        } else if (type == MD_BLOCK_HR) {
            write("———");
        } else if (type == MD_BLOCK_CODE) {
            m_code.emplace();
        } else if (type == MD_BLOCK_TR) {
            m_table.emplace_back();
        } else if (type == MD_BLOCK_TH || type == MD_BLOCK_TD) {
            m_table.back().emplace_back();
        }
        m_formats.push_back(format);
    }

    void leaveBlock(MD_BLOCKTYPE type)
    {
        m_isOpen = false;
        m_formats.pop_back();
        if (type == MD_BLOCK_QUOTE)
            --m_quotes;
        else if (type == MD_BLOCK_UL || type == MD_BLOCK_OL)
            m_lists.pop_back();
        else if (type == MD_BLOCK_LI && !m_bullet.isEmpty())
            write({});
        else if (type == MD_BLOCK_CODE)
            writeFixed(std::exchange(m_code, std::nullopt).value_or(QString()));
        else if (type == MD_BLOCK_TABLE)
            writeTable(std::exchange(m_table, {}));
        m_isOpen = false;
    }

    void enterSpan(MD_SPANTYPE type, const void *detail)
    {
        QTextCharFormat format = m_formats.back();
        if (type == MD_SPAN_EM) {
            format.setFontItalic(true);
        } else if (type == MD_SPAN_STRONG) {
            format.setFontWeight(QFont::Bold);
        } else if (type == MD_SPAN_DEL) {
            format.setFontStrikeOut(true);
        } else if (type == MD_SPAN_CODE) {
            format.setFontFamilies({m_style.fixed.family()});
            format.setBackground(tintOf(Mark::Stopped));
        } else if (type == MD_SPAN_A) {
            linkTo(static_cast<const MD_SPAN_A_DETAIL *>(detail)->href, format);
        } else if (type == MD_SPAN_IMG) {
            linkTo(static_cast<const MD_SPAN_IMG_DETAIL *>(detail)->src, format);
        }
        m_formats.push_back(format);
    }

    void leaveSpan() { m_formats.pop_back(); }

    void addText(MD_TEXTTYPE type, const QString &text)
    {
        if (m_code)
            *m_code += text;
        else if (!m_table.empty())
            m_table.back().back() += text;
        else // People and agents mean their line breaks, as in a chat.
            write(type == MD_TEXT_BR || type == MD_TEXT_SOFTBR ? QString("\n") : text);
    }

private:
    void beginItem(const MD_BLOCK_LI_DETAIL &item)
    {
        if (!m_bullet.isEmpty())
            write({});
        m_isOpen = false;
        std::optional<unsigned> &number = m_lists.back();
        m_bullet = item.is_task ? QString(item.task_mark == ' ' ? "☐" : "☑") : number ? fill("%1.", (*number)++) : "•";
    }

    void linkTo(const MD_ATTRIBUTE &target, QTextCharFormat &format)
    {
        // One long address can be defined once and used a thousand times.
        m_addressBytes += target.size;
        const QUrl address = m_addressBytes <= kMostAddressBytes ? addressIn(target) : QUrl();
        if (!isWebAddress(address))
            return;
        format.setAnchor(true);
        format.setAnchorHref(address.toString(QUrl::FullyEncoded));
        format.setToolTip(plainTip(format.anchorHref())); // Its text may name another address.
        format.setForeground(m_style.palette.link());
        format.setFontUnderline(true);
    }

    Paragraph &openParagraph()
    {
        if (std::exchange(m_isOpen, true))
            return m_paragraphs.back();
        Paragraph &paragraph = m_paragraphs.emplace_back();
        paragraph.format.setTopMargin(m_bullet.isEmpty() ? kGap : kGap / 2);
        paragraph.format.setLeftMargin(kIndent * std::min(m_quotes + int(m_lists.size()), kDeepestIndent));
        if (!m_bullet.isEmpty()) {
            paragraph.format.setTextIndent(-kIndent + 4);
            paragraph.format.setTabPositions({QTextOption::Tab(paragraph.format.leftMargin(), QTextOption::LeftTab)});
            paragraph.spans.push_back({.text = std::exchange(m_bullet, {}) + u'\t'});
        }
        return paragraph;
    }

    void write(const QString &text)
    {
        std::vector<Paragraph::Span> &spans = openParagraph().spans;
        if (spans.empty() || spans.back().format != m_formats.back())
            spans.push_back({.format = m_formats.back()});
        spans.back().text += asOneParagraph(text);
    }

    void writeFixed(const QString &lines)
    {
        Paragraph &paragraph = openParagraph();
        paragraph.format.setBackground(tintOf(Mark::Stopped));
        paragraph.spans.push_back(
            {.text = asOneParagraph(lines.endsWith(u'\n') ? lines.chopped(1) : lines), .format = m_style.code()});
    }

    void writeTable(const std::vector<QStringList> &rows)
    {
        std::vector<qsizetype> widths;
        for (const QStringList &cells : rows) {
            widths.resize(std::max<std::size_t>(widths.size(), cells.size()));
            for (qsizetype column = 0; column < cells.size(); ++column)
                widths[column] = std::clamp(cells[column].size(), widths[column], kWidestColumn);
        }
        QStringList lines;
        for (QStringList cells : rows) {
            for (qsizetype column = 0; column + 1 < cells.size(); ++column)
                cells[column] = cells[column].leftJustified(widths[column]);
            lines << cells.join(" │ ");
        }
        // Padding could make a small table huge.
        writeFixed(abridged(lines.join(u'\n'), 12'000));
    }

    const TextStyle &m_style;
    std::vector<Paragraph> m_paragraphs;
    bool m_isOpen = false;
    std::vector<QTextCharFormat> m_formats{QTextCharFormat()};
    std::vector<std::optional<unsigned>> m_lists; ///< The next number of each that is numbered.
    QString m_bullet;                             ///< For the next paragraph.
    int m_quotes = 0;
    qsizetype m_addressBytes = 0;
    std::optional<QString> m_code;
    std::vector<QStringList> m_table;
};

Renderer &rendererAt(void *pointer)
{
    return *static_cast<Renderer *>(pointer);
}

} // namespace

std::vector<Paragraph> renderMarkdown(const QString &text, const TextStyle &style)
{
    const MD_PARSER parser{.flags = MD_FLAG_NOHTML | MD_FLAG_PERMISSIVEURLAUTOLINKS | MD_FLAG_TABLES
                                    | MD_FLAG_STRIKETHROUGH | MD_FLAG_TASKLISTS,
                           .enter_block =
                               [](MD_BLOCKTYPE type, void *detail, void *to) {
                                   rendererAt(to).enterBlock(type, detail);
                                   return 0;
                               },
                           .leave_block =
                               [](MD_BLOCKTYPE type, void *, void *to) {
                                   rendererAt(to).leaveBlock(type);
                                   return 0;
                               },
                           .enter_span =
                               [](MD_SPANTYPE type, void *detail, void *to) {
                                   rendererAt(to).enterSpan(type, detail);
                                   return 0;
                               },
                           .leave_span =
                               [](MD_SPANTYPE, void *, void *to) {
                                   rendererAt(to).leaveSpan();
                                   return 0;
                               },
                           .text =
                               [](MD_TEXTTYPE type, const MD_CHAR *bytes, MD_SIZE size, void *to) {
                                   rendererAt(to).addText(type, textOf(type, bytes, size));
                                   return 0;
                               }};
    const QByteArray bytes = text.toUtf8();
    Renderer renderer(style);
    md_parse(bytes.constData(), static_cast<MD_SIZE>(bytes.size()), &parser, &renderer);
    return renderer.take();
}

} // namespace hostler::ui
