#pragma once

#include "cli/console.h"
#include "core/event.h"

namespace hostler::cli {

/// Prints a task's events for a person.
class TranscriptPrinter {
public:
    enum class Detail {
        Live,  ///< For whoever just typed the request: without it, and Hostler's own words on standard error.
        Brief, ///< The first lines of each tool's result.
        Full,
    };

    explicit TranscriptPrinter(Detail detail)
        : m_detail(detail)
    {
    }

    void show(const Event &event);
    void showNotice(const QString &text, const QDateTime &time);
    void endLine();

    /// Times count from the last request.
    QString elapsedAt(const QDateTime &time) const;
    /// Whether the reader has just seen this as the agent's last words.
    bool hasJustShown(const QString &text) const;

private:
    void showResult(const Event &event);

    Detail m_detail;
    QDateTime m_start;
    QString m_lastText;
    bool m_showedOutput = false;
    bool m_isAtLineStart = true;
};

} // namespace hostler::cli
