#include "ui/runs/transcript_document.h"

#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>

namespace hostler::ui {
namespace {

constexpr int kMostBlocks = 600;
constexpr int kMostCharacters = 60'000;

} // namespace

TranscriptDocument::TranscriptDocument(QTextDocument &document)
    : m_document(document)
{
    document.setUndoRedoEnabled(false);
    document.setDocumentMargin(10);
}

void TranscriptDocument::clear(const TextStyle &style)
{
    m_style = style;
    m_items.clear();
    m_document.clear();
}

bool TranscriptDocument::isFull() const
{
    return std::max<qsizetype>(m_document.blockCount(), std::ssize(m_items)) > kMostBlocks
           || m_document.characterCount() > kMostCharacters;
}

const TranscriptEntry *TranscriptDocument::find(qint64 event) const
{
    const auto found = std::ranges::find(m_items, event, [](const Item &item) { return item.entry.event.number; });
    return found == m_items.end() ? nullptr : &found->entry;
}

void TranscriptDocument::append(const Event &event)
{
    if (m_items.empty() || !m_items.back().entry.absorb(event))
        m_items.push_back({.entry = TranscriptEntry::of(event, m_items.empty() ? nullptr : &m_items.back().entry)});
    write(m_items.back(), m_document.blockCount() - 1 - m_items.back().blocks);
}

void TranscriptDocument::prepend(const TranscriptEntry &entry)
{
    write(m_items.emplace_front(Item{.entry = entry}), 0);
}

void TranscriptDocument::toggle(qint64 event)
{
    int block = 0;
    for (Item &item : m_items) {
        if (item.entry.event.number == event) {
            item.entry.isOpen = !item.entry.isOpen;
            return write(item, block);
        }
        block += item.blocks;
    }
}

void TranscriptDocument::trim(End end)
{
    const int blocks = m_document.blockCount() - 1;
    const auto charactersLeft = [&](int dropped) {
        return end == End::Earlier ? m_document.characterCount() - m_document.findBlockByNumber(dropped).position()
                                   : m_document.findBlockByNumber(blocks - dropped).position();
    };
    int dropped = 0;
    while (m_items.size() > 1
           && (std::max<qsizetype>(blocks - dropped, std::ssize(m_items)) > kMostBlocks * 3 / 4
               || charactersLeft(dropped) > kMostCharacters * 3 / 4)) {
        dropped += (end == End::Earlier ? m_items.front() : m_items.back()).blocks;
        end == End::Earlier ? m_items.pop_front() : m_items.pop_back();
    }
    removeBlocks(end == End::Earlier ? 0 : blocks - dropped, dropped);
}

void TranscriptDocument::write(Item &item, int firstBlock)
{
    const std::vector<Paragraph> paragraphs = item.entry.render(m_style);
    QTextCursor cursor(&m_document);
    cursor.beginEditBlock();
    removeBlocks(firstBlock, item.blocks);
    cursor.setPosition(m_document.findBlockByNumber(firstBlock).position());
    const int before = m_document.blockCount();
    const QTextBlockFormat following = cursor.blockFormat();
    for (const Paragraph &paragraph : paragraphs) {
        cursor.setBlockFormat(paragraph.format);
        for (const Paragraph::Span &span : paragraph.spans)
            cursor.insertText(span.text, span.format);
        cursor.insertBlock(following, {});
    }
    item.blocks = m_document.blockCount() - before;
    cursor.endEditBlock();
}

void TranscriptDocument::removeBlocks(int first, int count)
{
    if (count == 0)
        return;
    const QTextBlock following = m_document.findBlockByNumber(first + count);
    const QTextBlockFormat format = following.blockFormat();
    QTextCursor cursor(m_document.findBlockByNumber(first));
    cursor.beginEditBlock();
    cursor.setPosition(following.position(), QTextCursor::KeepAnchor);
    cursor.removeSelectedText();
    cursor.setBlockFormat(format);
    cursor.endEditBlock();
}

} // namespace hostler::ui
