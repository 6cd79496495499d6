#pragma once

#include "core/text.h"

namespace hostler {

/// A file that moves to NAME.1, NAME.2, ... when it is full. Writing never fails: a log must not stop the engine.
class RotatingLog {
public:
    static constexpr int kOlderFiles = 3;

    explicit RotatingLog(QString path, qint64 largestSize = 5LL * 1024 * 1024);

    void append(const QByteArray &line) const;

private:
    void rotate() const;

    QString m_path;
    qint64 m_largestSize;
};

enum class LogEcho { None, StandardError, StandardOutput };

/// Sends the log lines of every thread, and Qt's own warnings, to the file.
void startLogging(const QString &path, LogEcho echo);

enum class LogLevel { Info, Warning };
void writeLog(LogLevel level, const char *category, const QString &message);

template <typename... Values>
void logInfo(const char *category, const char *pattern, const Values &...values)
{
    writeLog(LogLevel::Info, category, fill(pattern, values...));
}

template <typename... Values>
void logWarning(const char *category, const char *pattern, const Values &...values)
{
    writeLog(LogLevel::Warning, category, fill(pattern, values...));
}

} // namespace hostler
