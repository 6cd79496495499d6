#pragma once

#include "core/event.h"
#include "ui/runs/paragraph.h"

#include <QCoreApplication>
#include <QUrl>

namespace hostler::ui {

/// What the transcript shows as one thing: an event, a tool call with its result, or a stretch of plain output.
struct TranscriptEntry {
    /// What a click on one of our own links asks for. An agent cannot make such a link.
    struct Click {
        enum class Kind { Fold, ShowAll } kind;
        qint64 event;
    };

    Event event;
    std::optional<Event> result;
    qint64 lastEvent = 0;
    int openCalls = 0; ///< How many tool calls still wait for a result after it.
    bool isOpen = false;

    /// `previous` is the entry before, if it is known.
    static TranscriptEntry of(const Event &event, const TranscriptEntry *previous);
    /// Takes the next event in, if that belongs to it.
    bool absorb(const Event &next);

    std::vector<Paragraph> render(const TextStyle &style) const;
    QString wholeText() const;
    static std::optional<Click> clickIn(const QUrl &link);

    Q_DECLARE_TR_FUNCTIONS(TranscriptEntry)
};

} // namespace hostler::ui
