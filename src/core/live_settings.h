#pragma once

#include "core/path_watch.h"
#include "core/settings.h"

namespace hostler {

/// The settings as they are at each moment: every call reads config.toml again.
class LiveSettings : public QObject {
    Q_OBJECT

public:
    explicit LiveSettings(Profile profile);

    void setEngineVariables(const Environment &variables) { m_engineVariables = variables; }
    void setShellPath(const QStringList &folders);

    Result<Settings> forEngine() const;
    /// The variables of whoever queued the task win over the engine's.
    Result<Settings> forRun(const Environment &caller) const;

signals:
    void mayHaveChanged();

private:
    Result<Settings> load(const Environment &variables) const;

    Profile m_profile;
    QStringList m_shellPath;
    Environment m_engineVariables;
    PathWatch m_watch;
};

} // namespace hostler
