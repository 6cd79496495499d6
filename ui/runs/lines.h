#pragma once

#include "core/changes.h"

namespace hostler::ui {

/// A large text cut into lines, each of which is decoded only when it is shown. Make one on a worker.
struct Lines {
    enum class Kind : quint8 { Plain, File, Hunk, Added, Removed, Remark };

    struct Line {
        Kind kind = Kind::Plain;
        int start = 0;
        int length = 0;
        int oldNumber = 0; ///< 0 where it has none.
        int newNumber = 0;
    };

    struct Remarks {
        QString binary;
        QString leftOut;
    };

    QByteArray bytes;
    std::vector<Line> lines;
    std::vector<int> fileRows; ///< Where each file of a diff begins.
    int longest = 0;           ///< In columns, roughly.
    int highestNumber = 0;

    static Lines ofDiff(const Changes &changes, const Remarks &remarks);
    static Lines ofText(const QString &text);

    /// As it is on the screen: printable, with tabs as spaces, and cut if it is very long.
    QString shown(int row) const;
    QByteArrayView raw(int row) const { return {bytes.constData() + lines[row].start, lines[row].length}; }
};

} // namespace hostler::ui
