#include "core/setting_changes.h"

#include "core/files.h"
#include "core/setting_table.h"

namespace hostler {

Environment variablesInForce(const Profile &profile, const Environment &caller)
{
    Environment variables = profile.engineVariables();
    variables.merge(
        settingVariables(caller, profile.isEngineWanted() ? std::optional(SettingScope::Run) : std::nullopt));
    return variables;
}

Result<void> changeSetting(const Profile &profile, const QString &key, const std::optional<QString> &value)
{
    // A key that is no setting can still be removed: that is how a misspelt one goes.
    const auto setting = SettingKey::parse(key.split(u'.'));
    QJsonValue stored(QJsonValue::Undefined);
    if (value) {
        HOSTLER_TRY(setting);
        Settings probe;
        if (const auto read = setting->read(probe, *value); !read)
            return misuse("%1 %2.", setting->text(), read.error());
        stored = setting->show(probe);
    }

    HOSTLER_TRY(makePrivateFolder(profile.folder()));
    std::error_code error;
    const QString lockFile = profile.folder() + "/config.lock";
    const auto lock = platform::FileLock::acquire(lockFile.toStdString(), std::chrono::seconds(10), error);
    if (error)
        return failure("Cannot lock %1: %2.", lockFile, causeOf(error));
    HOSTLER_LET(file, ConfigFile::load(profile.configFile()));
    // The file may spell the tool's key with capitals.
    const auto written = std::ranges::find_if(file.entries(), [&](const ConfigFile::Entry &entry) {
        const auto known = SettingKey::parse(entry.key);
        return known && setting ? known->parts() == setting->parts() : entry.key.join(u'.') == key;
    });
    if (written == file.entries().end())
        HOSTLER_TRY(setting);
    HOSTLER_LET(edited, file.with(written == file.entries().end() ? setting->parts() : written->key, stored));
    return edited.save();
}

} // namespace hostler
