#include "core/log.h"

#include "core/files.h"

#include <QFile>
#include <QFileInfo>

#include <cstdio>
#include <mutex>

namespace hostler {
namespace {

struct Sink {
    std::mutex mutex;
    std::optional<RotatingLog> file;
    LogEcho echo = LogEcho::None;
};

Sink &sink()
{
    static Sink instance;
    return instance;
}

} // namespace

RotatingLog::RotatingLog(QString path, qint64 largestSize)
    : m_path(std::move(path))
    , m_largestSize(largestSize)
{
}

void RotatingLog::append(const QByteArray &line) const
{
    const QFileInfo current(m_path);
    if (!current.exists())
        std::ignore = makePrivateFolder(current.path());
    else if (current.size() + line.size() > m_largestSize)
        rotate();
    QFile file(m_path);
    if (file.open(QIODevice::Append | QIODevice::Unbuffered, QFile::ReadOwner | QFile::WriteOwner))
        file.write(line);
}

void RotatingLog::rotate() const
{
    const auto numbered = [this](int number) { return number == 0 ? m_path : fill("%1.%2", m_path, number); };
    QFile::remove(numbered(kOlderFiles));
    for (int number = kOlderFiles; number > 0; --number)
        QFile::rename(numbered(number - 1), numbered(number));
}

void startLogging(const QString &path, LogEcho echo)
{
    const std::scoped_lock lock(sink().mutex);
    sink().file.emplace(path);
    sink().echo = echo;
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext &, const QString &message) {
        writeLog(LogLevel::Warning, "qt", message);
    });
}

void writeLog(LogLevel level, const char *category, const QString &message)
{
    // Qt may warn about the very file that we are writing.
    static thread_local bool writing = false;
    if (std::exchange(writing, true))
        return;
    const QByteArray line = fill("%1 %2 %3: %4\n", QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs),
                                 level == LogLevel::Info ? "INFO" : "WARN", category, headline(message, 2000))
                                .toUtf8();
    Sink &target = sink();
    const std::scoped_lock lock(target.mutex);
    if (target.file)
        target.file->append(line);
    if (target.echo == LogEcho::StandardError)
        std::fputs(line.constData(), stderr);
    // For a service's journal, which adds the time itself.
    if (target.echo == LogEcho::StandardOutput) {
        std::puts(qUtf8Printable(headline(message, 2000)));
        std::fflush(stdout);
    }
    writing = false;
}

} // namespace hostler
