#include "control/engine_starter.h"

#include "control/autostart.h"
#include "core/json.h"
#include "core/process.h"
#include "core/settings.h"
#include "core/updater.h"
#include "platform/files.h"

#include <QFile>

namespace hostler {
namespace {

Result<ProcessOutput> startDetached(const Profile &profile, const char *argument, const QByteArray &input = {})
{
    Environment environment = Environment::current();
    // It would be part of that run's tree, and end with it, along with every run that it started.
    if (const QString run = environment.value("HOSTLER_RUN_ID");
        !run.isEmpty() && QFile::exists(profile.runsFolder() + u'/' + run))
        return failure("The engine is not running, and cannot be started from inside one of its own runs.");
    environment.set("HOSTLER_HOME", profile.home());
    return runProcess({.program = stableProgram("hostler"),
                       .arguments = {argument, profile.name()},
                       .environment = environment,
                       .input = input,
                       .timeout = std::chrono::minutes(2)});
}

} // namespace

bool engineHoldsLock(const Profile &profile)
{
    return platform::FileLock::isHeld(profile.lockFile().toStdString());
}

Result<void> wantEngineImplicitly(const Profile &profile)
{
    if (profile.isEngineWanted())
        return {};
    return profile.wantEngine(settingVariables(Environment::current(), SettingScope::Engine));
}

Result<void> startHeadlessEngine(const Profile &profile)
{
    // If the service does not come up, an engine of our own works or says why.
    if (const Autostart autostart(profile, Environment::current());
        profile.isEngineWanted() && autostart.runsEngine() && autostart.startEngine())
        return {};
    HOSTLER_LET(started, startDetached(profile, kServeArgument));
    if (started.exitCode != 0)
        return failure("The engine did not start. %1", started.errors);
    return {};
}

Result<QString> startWorkerForOneSession(const Profile &profile, const GrigliaConfig &config)
{
    HOSTLER_LET(started, startDetached(profile, kServeOnceArgument, encodeRecord(config)));
    if (started.exitCode != 0)
        return failure("%1", started.errors);
    return QString::fromUtf8(started.output);
}

} // namespace hostler
