#pragma once

#include <QByteArray>

namespace hostler {

/// Cuts a stream into lines, holding no more than `longestLine` bytes.
class LineSplitter {
public:
    explicit LineSplitter(qsizetype longestLine)
        : m_longestLine(longestLine)
    {
    }

    /// Calls `onLine` with each whole line, and `onTooLong` once for each line that it drops.
    void feed(QByteArrayView bytes, auto &&onLine, auto &&onTooLong)
    {
        while (!bytes.isEmpty()) {
            const qsizetype end = bytes.indexOf('\n');
            const QByteArrayView piece = end < 0 ? bytes : bytes.first(end);
            if (!m_dropping && m_line.size() + piece.size() > m_longestLine) {
                m_line = {};
                m_dropping = true;
                onTooLong();
            }
            if (!m_dropping)
                m_line += piece;
            if (end < 0)
                return;
            if (!std::exchange(m_dropping, false))
                onLine(std::exchange(m_line, {}));
            bytes = bytes.sliced(end + 1);
        }
    }

private:
    qsizetype m_longestLine;
    QByteArray m_line;
    bool m_dropping = false;
};

} // namespace hostler
