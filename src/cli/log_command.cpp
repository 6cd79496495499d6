#include "cli/commands.h"
#include "cli/console.h"
#include "core/files.h"
#include "core/log.h"
#include "core/path_watch.h"

#include <QEventLoop>

namespace hostler::cli {
namespace {

QByteArray contentOf(const QString &path)
{
    const auto bytes = readFile(path);
    return bytes ? *bytes : QByteArray();
}

QByteArrayList linesOf(const QByteArray &bytes)
{
    QByteArrayList lines = bytes.split('\n');
    lines.removeAll(QByteArray());
    return lines;
}

void printLines(const Context &context, const QByteArrayList &lines)
{
    for (const QByteArray &bytes : lines) {
        const QString line = QString::fromUtf8(bytes);
        if (!context.json) {
            print(line + u'\n');
            continue;
        }
        printJson(QJsonObject{{"time", line.section(u' ', 0, 0)},
                              {"level", line.section(u' ', 1, 1).toLower()},
                              {"message", line.section(u' ', 2)}},
                  JsonLayout::OneLine);
    }
}

/// Reads what is added to a log, across its rotations.
class LogTail {
public:
    explicit LogTail(const QString &path)
        : m_file(path)
    {
    }

    QByteArrayList readNew()
    {
        // Looked at before the open file is read to its end, so that no line can come in between.
        QFile current(m_file.fileName());
        const QByteArray currentStart = current.open(QIODevice::ReadOnly) ? current.readLine() : QByteArray();
        QByteArray fresh = m_file.isOpen() ? m_file.readAll() : QByteArray();
        // The first line, with its time, tells one file from the next.
        if (!currentStart.isEmpty() && std::exchange(m_start, currentStart) != currentStart) {
            m_file.close();
            if (m_file.open(QIODevice::ReadOnly))
                fresh += m_file.readAll();
        }
        return linesOf(fresh);
    }

private:
    QFile m_file;
    QByteArray m_start;
};

} // namespace

Outcome showDaemonLogs(Context &context, int lines, bool follow)
{
    const QString path = context.profile.logFile();
    printErrors(path + u'\n', Style::Dim);
    LogTail tail(path);
    QByteArrayList last = tail.readNew();
    for (int older = 1; older <= RotatingLog::kOlderFiles && last.size() < lines; ++older)
        last = linesOf(contentOf(fill("%1.%2", path, older))) + last;
    printLines(context, last.last(std::min<qsizetype>(lines, last.size())));
    if (follow) {
        PathWatch watch([&] { printLines(context, tail.readNew()); });
        watch.watch({path});
        printLines(context, tail.readNew());
        QEventLoop().exec();
    }
    return Exit::Success;
}

} // namespace hostler::cli
