#include "control/engine_starter.h"

#include "core/process.h"
#include "core/settings.h"
#include "platform/files.h"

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
    environment.set("HOSTLER_HOME", profile.home());
    HOSTLER_LET(started, runProcess({.program = siblingProgram("hostler"),
                                     .arguments = {kServeArgument, profile.name()},
                                     .environment = environment}));
    if (started.exitCode != 0)
        return failure("The engine did not start. %1", started.errors);
    return {};
}

} // namespace hostler
