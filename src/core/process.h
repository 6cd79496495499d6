#pragma once

#include "core/environment.h"
#include "core/result.h"

#include <chrono>
#include <stop_token>

namespace hostler {

struct ProcessCall {
    QString program; ///< An absolute path. No shell is involved.
    QStringList arguments;
    QString folder;
    Environment environment;
    QByteArray input;
    /// Keeps its input open: gets each piece of its output, and returns what to write. With nothing it is ended.
    std::function<std::optional<QByteArray>(const QByteArray &output)> converse;
    std::chrono::seconds timeout{30};
    std::optional<std::chrono::milliseconds> silenceLimit; ///< How long it may print nothing.
    std::optional<qint64> largestOutput;
    QString errorsFile; ///< In place of a pipe, which would end the helper when we end.
    std::stop_token stop;
};

struct ProcessOutput {
    int exitCode = 0;
    QByteArray output;
    QString errors;
};

/// Runs a helper to its end, with no terminal to prompt on. It blocks, so the engine calls it on a worker.
/// An exit code other than 0 is not an error here.
Result<ProcessOutput> runProcess(const ProcessCall &call);

/// Starts a program that goes on by itself, such as a browser. Nothing tells how it fares.
void launchProcess(const ProcessCall &call);

/// The path of one of Hostler's programs, which are installed side by side.
QString siblingProgram(const QString &name);

} // namespace hostler
