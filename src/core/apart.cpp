#include "core/apart.h"

#include "core/process.h"
#include "platform/service_manager.h"

namespace hostler {

Result<void> startApart(const QStringList &command, const QString &name, Environment environment)
{
    QStringList words;
    for (const std::string &word : platform::commandToOutliveService(name.toStdString()))
        words << QString::fromStdString(word);
    if (words.isEmpty())
        return {};
    Environment own = Environment::current();
    for (const char *way : {"XDG_RUNTIME_DIR", "DBUS_SESSION_BUS_ADDRESS"}) {
        if (!own.value(way).isEmpty())
            environment.set(way, own.value(way));
    }
    // A unit's PATH may name only the tools' folders.
    own.set("PATH", own.value("PATH") + ":/usr/bin:/bin");
    const auto program = own.findProgram(words.first());
    if (!program)
        return failure("Cannot find %1.", words.first());
    HOSTLER_LET(ended, runProcess({.program = *program,
                                   .arguments = words.sliced(1) + command,
                                   .environment = environment,
                                   .timeout = std::chrono::seconds(10)}));
    return ended.exitCode == 0 ? Result<void>() : failure("%1: %2", words.first(), ended.errors);
}

} // namespace hostler
