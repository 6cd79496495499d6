#pragma once

#include "core/environment.h"
#include "core/result.h"

namespace hostler {

/// One independent Hostler: its own settings, store, logs and engine.
class Profile {
public:
    /// An empty name is the default profile.
    static Result<Profile> named(const QString &name, const Environment &environment);

    const QString &name() const { return m_name; }
    const QString &home() const { return m_home; }
    QString folder() const { return m_name.isEmpty() ? m_home : m_home + "/profiles/" + m_name; }

    QString configFile() const { return folder() + "/config.toml"; }
    QString storeFile() const { return folder() + "/hostler.db"; }
    QString logFile() const { return folder() + "/logs/engine.log"; }
    QString runsFolder() const { return folder() + "/runs"; }
    QString damagedFolder() const { return folder() + "/damaged"; }
    QString environmentsFolder() const { return folder() + "/environments"; }
    QString claimsFolder() const { return folder() + "/claims"; }
    QString skillsFolder() const { return folder() + "/skills"; }
    QString tokensFolder() const { return folder() + "/tokens"; }
    QString directoriesFolder() const { return folder() + "/directories"; }
    QString agentCommandsFolder() const { return folder() + "/bin"; }
    QString rootsFile() const { return folder() + "/roots"; }
    QString shellPathFile() const { return folder() + "/shell-path"; }
    QString autostartFile() const { return folder() + "/autostart"; }
    QString agentPortFile() const { return folder() + "/agent.port"; }
    QString lockFile() const { return folder() + "/engine.lock"; }
    QString pidFile() const { return folder() + "/engine.pid"; }
    QString updateFile() const { return folder() + "/update"; }
    QString updateLockFile() const { return folder() + "/update.lock"; }
    QString wantedFile() const { return folder() + "/engine.wanted"; }
    QString socketFile() const { return folder() + "/engine.sock"; }
    QString trayLockFile() const { return folder() + "/tray.lock"; }
    QString traySocketFile() const { return folder() + "/tray.sock"; }
    QString trayStateFile() const { return folder() + "/tray.ini"; }

    /// How a hint spells a command for this profile: "hostler --profile work task list".
    QString command(const QString &words) const;

    /// The engine is wanted from its start until someone stops it. One that is wanted and not there has died.
    bool isEngineWanted() const;
    /// `variables` are the settings that the engine keeps until it is stopped, across crashes too.
    Result<void> wantEngine(const Environment &variables) const;
    void unwantEngine() const;
    Environment engineVariables() const;

private:
    QString m_name;
    QString m_home;
};

} // namespace hostler
