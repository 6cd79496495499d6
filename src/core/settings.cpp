#include "core/settings.h"

#include "core/setting_table.h"
#include "platform/memory.h"

#include <QDir>
#include <QSysInfo>

namespace hostler {
namespace {

constexpr const char *kFileSource = "config.toml";
/// A later one wins.
constexpr std::array kVariablePrefixes{"MULTICA_", "JIRAYA_", "HOSTLER_"};

struct SettingVariable {
    QString name;
    QStringList key;
    SettingScope scope;
};

std::optional<SettingVariable> meaningOf(const QString &name, const QString &prefix)
{
    if (!name.startsWith(prefix))
        return std::nullopt;
    const QString rest = name.sliced(prefix.size());
    const auto spelling = [&](const auto &setting) {
        return QString(prefix == kVariablePrefixes.back() ? setting.variable : setting.stockVariable);
    };
    for (const auto &setting : generalSettings()) {
        if (!rest.isEmpty() && rest == spelling(setting))
            return SettingVariable{.name = name, .key = QString(setting.key).split(u'.'), .scope = setting.scope};
    }
    for (const auto &setting : toolSettings()) {
        const QString suffix = u'_' + spelling(setting);
        if (suffix.size() > 1 && rest.endsWith(suffix)) {
            const QString tool = rest.chopped(suffix.size()).toLower();
            return SettingVariable{.name = name, .key = {"tools", tool, setting.key}, .scope = setting.scope};
        }
    }
    return std::nullopt;
}

std::vector<SettingVariable> variablesIn(const Environment &environment)
{
    std::vector<SettingVariable> found;
    const QStringList names = environment.names();
    for (const QString prefix : kVariablePrefixes) {
        for (const QString &name : names) {
            if (auto variable = meaningOf(name, prefix); variable && !environment.value(name).isEmpty())
                found.push_back(std::move(*variable));
        }
    }
    return found;
}

/// A variable cannot spell a hyphen, so MY_TOOL means the tool my-tool where there is one.
QStringList withKnownTool(QStringList key, const Settings &settings)
{
    for (const auto &[tool, unused] : settings.tools) {
        if (key.size() > 1 && QString(tool.text).replace(u'-', u'_') == key[1])
            key[1] = tool.text;
    }
    return key;
}

} // namespace

ToolSettings Settings::tool(const ToolKey &key) const
{
    const auto found = tools.find(key);
    return found == tools.end() ? ToolSettings() : found->second;
}

QString Settings::workspacesFolder(const Environment &environment) const
{
    return QDir::cleanPath(environment.expandHome(workspacesRoot.text));
}

QString Settings::overrideOf(const QString &key) const
{
    const auto found = sources.find(key);
    return found == sources.end() || found->second == kFileSource ? QString() : found->second;
}

Result<Settings> Settings::resolve(const Profile &profile, const ConfigFile &file, const Environment &variables)
{
    Settings settings;
    settings.workspacesRoot.text =
        "~/hostler_workspaces" + (profile.name().isEmpty() ? QString() : u'_' + profile.name());
    constexpr qint64 step = 100'000'000;
    static const qint64 mostOfMemory = platform::totalMemory().value_or(0) * 3 / 4 / step * step;
    settings.memoryLimit.bytes = mostOfMemory;
    for (const ConfigFile::Entry &entry : file.entries()) {
        const auto key = SettingKey::parse(entry.key);
        if (!key) {
            settings.warnings << fill("%1, line %2 is ignored. %3", file.path(), entry.line, key.error().message);
            continue;
        }
        if (const auto read = key->read(settings, entry.value); !read)
            return failure("%1, line %2: %3 %4.", file.path(), entry.line, key->text(), read.error());
        settings.sources[key->text()] = kFileSource;
    }
    for (const SettingVariable &variable : variablesIn(variables)) {
        const auto key = SettingKey::parse(withKnownTool(variable.key, settings));
        if (!key)
            continue;
        if (const auto read = key->read(settings, variables.value(variable.name)); !read)
            return failure("The variable %1 %2.", variable.name, read.error());
        settings.sources[key->text()] = variable.name;
    }
    if (settings.deviceName.isEmpty())
        settings.deviceName = QSysInfo::machineHostName();
    return settings;
}

Result<Settings> Settings::load(const Profile &profile, const Environment &variables)
{
    HOSTLER_LET(file, ConfigFile::load(profile.configFile()));
    return resolve(profile, file, variables);
}

Environment settingVariables(const Environment &environment, std::optional<SettingScope> only)
{
    Environment picked;
    for (const SettingVariable &variable : variablesIn(environment)) {
        if (!only || variable.scope == only)
            picked.set(variable.name, environment.value(variable.name));
    }
    return picked;
}

} // namespace hostler
