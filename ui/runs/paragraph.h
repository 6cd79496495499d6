#pragma once

#include <QPalette>
#include <QTextFormat>

#include <vector>

namespace hostler::ui {

/// Formatted text that can hold nothing but text: no image, no markup, no reference to a resource.
struct Paragraph {
    struct Span {
        QString text;
        QTextCharFormat format;
    };

    QTextBlockFormat format;
    std::vector<Span> spans;
};

struct TextStyle {
    QPalette palette;
    QFont font;
    QFont fixed;

    QTextCharFormat code() const
    {
        QTextCharFormat format;
        format.setFont(fixed);
        return format;
    }
};

/// Keeps the lines of a text in one paragraph.
inline QString asOneParagraph(QString text)
{
    // Qt starts a block at each of these.
    for (const char16_t separator : {u'\n', u'\u2029', u'\uFDD0', u'\uFDD1'})
        text.replace(separator, QChar::LineSeparator);
    return text;
}

} // namespace hostler::ui
