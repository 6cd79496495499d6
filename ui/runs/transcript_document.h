#pragma once

#include "ui/runs/transcript_entry.h"

#include <deque>

class QTextDocument;

namespace hostler::ui {

/// A stretch of a transcript, laid out in a text document. It grows and shrinks at both ends.
class TranscriptDocument {
public:
    enum class End { Earlier, Later };

    explicit TranscriptDocument(QTextDocument &document);

    void clear(const TextStyle &style);
    bool isEmpty() const { return m_items.empty(); }
    /// Past this, laying it out again after a resize would be felt.
    bool isFull() const;
    qint64 firstEvent() const { return m_items.front().entry.event.number; }
    qint64 lastEvent() const { return m_items.back().entry.lastEvent; }
    const TranscriptEntry *find(qint64 event) const;

    void append(const Event &event);
    void prepend(const TranscriptEntry &entry);
    void toggle(qint64 event);
    /// Drops entries at that end until there is some room again.
    void trim(End end);

private:
    struct Item {
        TranscriptEntry entry;
        int blocks = 0;
    };

    /// Puts the item's text in place of what it had at that block.
    void write(Item &item, int firstBlock);
    void removeBlocks(int first, int count);

    QTextDocument &m_document; ///< Its last block is always an empty one.
    TextStyle m_style;
    std::deque<Item> m_items;
};

} // namespace hostler::ui
