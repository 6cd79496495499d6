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
    return Settings::load(m_profile, m_engineVariables);
}

Result<Settings> LiveSettings::forRun(const Environment &caller) const
{
    Environment variables = m_engineVariables;
    variables.merge(settingVariables(caller, SettingScope::Run));
    return Settings::load(m_profile, variables);
}

} // namespace hostler
