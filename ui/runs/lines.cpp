#include "ui/runs/lines.h"

#include "core/text.h"

#include <QRegularExpression>

namespace hostler::ui {
namespace {

using Kind = Lines::Kind;

constexpr int kLongestShown = 1000;
constexpr qsizetype kTextWidth = 120;
constexpr int kTabWidth = 4;

void add(Lines &all, Lines::Line line)
{
    const QByteArrayView start(all.bytes.constData() + line.start, std::min(line.length, kLongestShown));
    all.longest = std::max(all.longest, int(start.size() + ((kTabWidth - 1) * start.count('\t'))));
    all.highestNumber = std::max({all.highestNumber, line.oldNumber, line.newNumber});
    all.lines.push_back(line);
}

void addText(Lines &all, Kind kind, QStringView text)
{
    const int start = int(all.bytes.size());
    all.bytes += text.toUtf8();
    add(all, {.kind = kind, .start = start, .length = int(all.bytes.size()) - start});
}

void addPatch(Lines &all, int start, int end)
{
    static const QRegularExpression hunk(R"(\A@@ -(\d+)(?:,\d+)? \+(\d+))");
    int oldNumber = 0;
    int newNumber = 0;
    bool isInHunks = false;
    while (start < end) {
        const qsizetype next = all.bytes.indexOf('\n', start);
        Lines::Line line{.start = start, .length = (next < 0 || next > end ? end : int(next)) - start};
        const QByteArrayView text(all.bytes.constData() + start, line.length);
        start += line.length + 1;
        if (text.startsWith("@@")) {
            const auto numbers = hunk.match(QString::fromUtf8(text.first(std::min<qsizetype>(text.size(), 60))));
            oldNumber = numbers.captured(1).toInt();
            newNumber = numbers.captured(2).toInt();
            isInHunks = true;
            line.kind = Kind::Hunk;
        } else if (text.startsWith('\\')
                   || (!isInHunks && (text.startsWith("old mode") || text.startsWith("new mode")))) {
            line.kind = Kind::Remark;
        } else if (!isInHunks) {
            continue;
        } else {
            line.kind = text.startsWith('+') ? Kind::Added : text.startsWith('-') ? Kind::Removed : Kind::Plain;
            line.oldNumber = line.kind == Kind::Added ? 0 : oldNumber++;
            line.newNumber = line.kind == Kind::Removed ? 0 : newNumber++;
        }
        add(all, line);
    }
}

} // namespace

Lines Lines::ofDiff(const Changes &changes, const Remarks &remarks)
{
    Lines all{.bytes = changes.patch};
    qint64 start = 0;
    for (const FileChange &file : changes.files) {
        all.fileRows.push_back(int(all.lines.size()));
        addText(all, Kind::File, file.path);
        const qint64 end = std::clamp<qint64>(start + file.patchBytes, start, changes.patch.size());
        addPatch(all, int(std::exchange(start, end)), int(end));
        if (file.binary || (file.patchBytes == 0 && changes.patchIsCut))
            addText(all, Kind::Remark, file.binary ? remarks.binary : remarks.leftOut);
    }
    return all;
}

Lines Lines::ofText(const QString &text)
{
    Lines all;
    const QString clean = printable(text);
    for (QStringView line : qTokenize(clean, u'\n')) {
        while (line.size() > kTextWidth) {
            const qsizetype space = line.first(kTextWidth).lastIndexOf(u' ');
            const qsizetype cut = space > 0 ? space + 1 : kTextWidth - (line[kTextWidth].isLowSurrogate() ? 1 : 0);
            addText(all, Kind::Plain, line.first(cut));
            line = line.sliced(cut);
        }
        addText(all, Kind::Plain, line);
    }
    return all;
}

QString Lines::shown(int row) const
{
    QByteArrayView text = raw(row);
    if (text.endsWith('\r'))
        text.chop(1);
    const bool isCut = text.size() > kLongestShown;
    const QString start = QString::fromUtf8(isCut ? text.first(kLongestShown) : text).replace(u'\r', u'␍');
    return printable(start).replace(u'\n', u'␊').replace(u'\t', QString(kTabWidth, u' ')) + (isCut ? "…" : "");
}

} // namespace hostler::ui
