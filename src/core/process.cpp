#include "core/process.h"

#include "core/files.h"
#include "platform/fork_guard.h"
#include "platform/this_process.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QProcess>

namespace hostler {

Result<ProcessOutput> runProcess(const ProcessCall &call)
{
    constexpr int msBetweenLooks = 50;
    constexpr int msToCleanUp = 2000;
    QProcess process;
    process.setWorkingDirectory(call.folder);
    process.setProcessEnvironment(call.environment.forProcess());
    process.setChildProcessModifier([mask = call.environment.fileMask] {
        platform::ForkGuard::release();
        platform::prepareHelper(mask);
    });
    process.setStandardErrorFile(call.errorsFile);
    const platform::ForkGuard guard;
    process.start(call.program, call.arguments);
    if (!process.waitForStarted())
        return failure("Cannot start %1: %2.", call.program, process.errorString());
    process.write(call.input);
    process.closeWriteChannel();

    const QString name = QFileInfo(call.program).fileName();
    const QDeadlineTimer deadline(call.timeout);
    QElapsedTimer silence;
    silence.start();
    QObject::connect(&process, &QProcess::channelReadyRead, &process, [&] { silence.start(); });
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(msBetweenLooks)) {
        const bool isSilent = call.silenceLimit && silence.hasExpired(call.silenceLimit->count());
        const bool isFlooding = call.largestOutput && process.bytesAvailable() > *call.largestOutput;
        if (!isSilent && !isFlooding && !deadline.hasExpired() && !call.stop.stop_requested())
            continue;
        // Politely first: git removes its lock files on SIGTERM.
        process.terminate();
        if (!process.waitForFinished(msToCleanUp)) {
            process.kill();
            process.waitForFinished();
        }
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

QString siblingProgram(const QString &name)
{
    // Remembered, because the system forgets our path once an install has replaced the file.
    static const QString folder = QCoreApplication::applicationDirPath();
    return folder + u'/' + name;
}

} // namespace hostler
