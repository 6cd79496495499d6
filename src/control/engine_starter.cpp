#include "control/engine_starter.h"

#include "core/process.h"
#include "core/settings.h"
#include "platform/files.h"

#include <QFile>

namespace hostler {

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
    Environment environment = Environment::current();
    // It would be part of that run's tree, and end with it, along with every run that it started.
    if (const QString run = environment.value("HOSTLER_RUN_ID");
        !run.isEmpty() && QFile::exists(profile.runsFolder() + u'/' + run))
        return failure("The engine is not running, and cannot be started from inside one of its own runs.");
    environment.set("HOSTLER_HOME", profile.home());
    HOSTLER_LET(started, runProcess({.program = siblingProgram("hostler"),
                                     .arguments = {kServeArgument, profile.name()},
                                     .environment = environment}));
    if (started.exitCode != 0)
        return failure("The engine did not start. %1", started.errors);
    return {};
}

} // namespace hostler
