#include "core/process.h"

#include "core/files.h"
#include "platform/helper_process.h"
#include "platform/programs.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QProcess>

namespace hostler {
namespace {

Result<void> describe(QProcess &process, const ProcessCall &call)
{
    platform::Command command{.arguments = {call.program.toStdString()}};
    for (const QString &argument : call.arguments)
        command.arguments.push_back(argument.toStdString());
    for (const QByteArray &entry : call.environment.entries())
        command.environment.push_back(entry.toStdString());
    if (const auto error = platform::makeDirect(command))
        return failure("Cannot start %1: %2.", call.program, causeOf(error));
    QStringList words;
    for (const std::string &word : command.arguments)
        words << QString::fromStdString(word);
    process.setProgram(words.takeFirst());
    process.setArguments(words);
    process.setWorkingDirectory(call.folder);
    process.setProcessEnvironment(call.environment.forProcess());
    return {};
}

} // namespace

Result<ProcessOutput> runProcess(const ProcessCall &call)
{
    constexpr int msBetweenLooks = 50;
    QProcess process;
    HOSTLER_TRY(describe(process, call));
    process.setStandardErrorFile(call.errorsFile);
    platform::startHelper(process, call.environment.fileMask);
    if (!process.waitForStarted())
        return failure("Cannot start %1: %2.", call.program, process.errorString());
    process.write(call.input);
    bool hasHeardEnough = false;
    if (call.converse) {
        QObject::connect(&process, &QProcess::readyReadStandardOutput, &process, [&] {
            const auto reply = call.converse(process.readAllStandardOutput());
            hasHeardEnough |= !reply;
            process.write(reply.value_or(QByteArray()));
        });
    } else {
        process.closeWriteChannel();
    }

    const QString name = QFileInfo(call.program).fileName();
    const QDeadlineTimer deadline(call.timeout);
    QElapsedTimer silence;
    silence.start();
    QObject::connect(&process, &QProcess::channelReadyRead, &process, [&] { silence.start(); });
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(msBetweenLooks)) {
        const bool isSilent = call.silenceLimit && silence.hasExpired(call.silenceLimit->count());
        const bool isFlooding = call.largestOutput && process.bytesAvailable() > *call.largestOutput;
        if (!hasHeardEnough && !isSilent && !isFlooding && !deadline.hasExpired() && !call.stop.stop_requested())
            continue;
        platform::endHelper(process);
        if (hasHeardEnough)
            return ProcessOutput();
        if (isFlooding)
            return failure("%1 printed over %2 MiB.", name, *call.largestOutput >> 20);
        if (isSilent)
            return failure("%1 timed out: it got no answer for %2 seconds.", name, call.silenceLimit->count() / 1000);
        return deadline.hasExpired() ? failure("%1 did not finish within %2 seconds.", name, call.timeout.count())
                                     : failure("%1 was stopped.", name);
    }
    if (process.exitStatus() == QProcess::CrashExit)
        return failure("%1 was ended by a signal.", name);
    return ProcessOutput{.exitCode = process.exitCode(),
                         .output = process.readAllStandardOutput(),
                         .errors = QString::fromUtf8(call.errorsFile.isEmpty() ? process.readAllStandardError()
                                                                               : readFile(call.errorsFile).valueOr({}))
                                       .trimmed()};
}

void launchProcess(const ProcessCall &call)
{
    QProcess process;
    process.setStandardOutputFile(QProcess::nullDevice());
    process.setStandardErrorFile(QProcess::nullDevice());
    if (describe(process, call))
        process.startDetached();
}

QString siblingProgram(const QString &name)
{
    // Remembered, because the system forgets our path once an install has replaced the file.
    static const QString folder = QCoreApplication::applicationDirPath();
    return folder + u'/' + QString::fromStdString(platform::programFileNames(name.toStdString()).front());
}

} // namespace hostler
