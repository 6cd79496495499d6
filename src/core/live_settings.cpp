#include "core/live_settings.h"

namespace hostler {

LiveSettings::LiveSettings(Profile profile)
    : m_profile(std::move(profile))
    , m_watch([this] { emit mayHaveChanged(); })
{
    m_watch.watch({m_profile.configFile()});
}

Result<Settings> LiveSettings::forEngine() const
{
    return load(m_engineVariables);
}

Result<Settings> LiveSettings::forRun(const Environment &caller) const
{
    Environment variables = m_engineVariables;
    variables.merge(settingVariables(caller, SettingScope::Run));
    return load(variables);
}

void LiveSettings::setShellPath(const QStringList &folders)
{
    m_shellPath = folders;
    emit mayHaveChanged();
}

Result<Settings> LiveSettings::load(const Environment &variables) const
{
    HOSTLER_LET(settings, Settings::load(m_profile, variables));
    settings.shellPath = m_shellPath;
    return settings;
}

} // namespace hostler
