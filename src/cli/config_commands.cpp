#include "cli/commands.h"
#include "cli/console.h"
#include "core/files.h"
#include "core/secrets.h"
#include "core/setting_table.h"

namespace hostler::cli {
namespace {

QString textOf(const QJsonValue &value)
{
    return value.isArray() ? QString::fromUtf8(QJsonDocument(value.toArray()).toJson(QJsonDocument::Compact))
                           : value.toVariant().toString();
}

Result<SettingKey> keyOf(const QString &typed)
{
    return SettingKey::parse(typed.split(u'.'));
}

/// Those that the next task queued from here would get. The engine's own count only while it is wanted.
Environment variablesInForce(const Context &context)
{
    Environment variables = context.profile.engineVariables();
    const auto scope = context.profile.isEngineWanted() ? std::optional(SettingScope::Run) : std::nullopt;
    variables.merge(settingVariables(context.environment, scope));
    return variables;
}

QString sourceOf(const Settings &settings, const QString &key)
{
    const auto found = settings.sources.find(key);
    return found == settings.sources.end() ? QString("default") : found->second;
}

QJsonObject reportOf(const Settings &settings, const SettingKey &key, const QJsonValue &value)
{
    return {{"key", key.text()}, {"value", value}, {"source", sourceOf(settings, key.text())}, {"help", key.help()}};
}

QJsonValue maskedValue(const Settings &settings, const SettingKey &key)
{
    QJsonValue value = key.show(settings);
    if (key.parts().size() == 1)
        return value.isString() ? Secrets::in({}, {settings.proxy.text}).masked(value.toString()) : value;
    const ToolSettings tool = settings.tool({key.parts()[1]});
    const Secrets secrets = Secrets::in(tool.env, tool.command + tool.args);
    if (!value.isArray())
        return value.isString() ? secrets.masked(value.toString()) : value;
    QJsonArray items;
    for (const QJsonArray words = value.toArray(); const QJsonValue word : words)
        items.append(secrets.masked(word.toString()));
    return items;
}

} // namespace

Result<Settings> checkedSettings(const Context &context, const Environment &variables)
{
    HOSTLER_LET(settings, Settings::load(context.profile, variables));
    for (const QString &warning : settings.warnings)
        printErrors(fill("hostler: %1\n", warning), Style::Warning);
    return settings;
}

Outcome listSettings(Context &context)
{
    HOSTLER_LET(settings, checkedSettings(context, variablesInForce(context)));
    QStringList keys;
    for (const auto &setting : generalSettings())
        keys << setting.key;
    for (const auto &[key, source] : settings.sources)
        keys << key;
    keys.removeDuplicates();

    QJsonArray reports;
    std::vector<QStringList> rows{{"KEY", "FROM", "VALUE"}};
    for (const QString &name : std::as_const(keys)) {
        const QStringList parts = name.split(u'.');
        // A variable's name may hold dots.
        HOSTLER_LET(key, SettingKey::parse(parts.size() > 4 ? parts.first(3) << parts.sliced(3).join(u'.') : parts));
        const QJsonValue value = maskedValue(settings, key);
        reports.append(reportOf(settings, key, value));
        rows.push_back({name, sourceOf(settings, name), textOf(value)});
    }
    if (context.json) {
        printJson(reports);
        return Exit::Success;
    }
    QStringList ofTools;
    for (const auto &setting : toolSettings())
        ofTools << setting.key;
    print(table(rows));
    printErrors(fill("\nEach tool also has tools.TOOL.%1 and .env.NAME.\nThe file is %2\n", ofTools.join(", ."),
                     context.profile.configFile()),
                Style::Dim);
    return Exit::Success;
}

Outcome getSetting(Context &context, const QString &key)
{
    HOSTLER_LET(setting, keyOf(key));
    HOSTLER_LET(settings, checkedSettings(context, variablesInForce(context)));
    const QJsonValue value = setting.show(settings);
    context.json ? printJson(reportOf(settings, setting, value)) : print(textOf(value) + u'\n');
    return Exit::Success;
}

Outcome setSetting(Context &context, const QString &key, const std::optional<QString> &value)
{
    // A key that is no setting can still be removed: that is how a misspelt one goes.
    const auto setting = keyOf(key);
    QJsonValue stored(QJsonValue::Undefined);
    if (value) {
        HOSTLER_TRY(setting);
        Settings probe;
        if (const auto read = setting->read(probe, *value); !read)
            return misuse("%1 %2.", setting->text(), read.error().message);
        stored = setting->show(probe);
    }

    HOSTLER_TRY(makePrivateFolder(context.profile.folder()));
    std::error_code error;
    const QString lockFile = context.profile.folder() + "/config.lock";
    const auto lock = platform::FileLock::acquire(lockFile.toStdString(), std::chrono::seconds(10), error);
    if (error)
        return failure("Cannot lock %1: %2.", lockFile, causeOf(error));
    HOSTLER_LET(file, ConfigFile::load(context.profile.configFile()));
    // The file may spell the tool's key with capitals.
    const auto written = std::ranges::find_if(file.entries(), [&](const ConfigFile::Entry &entry) {
        const auto known = SettingKey::parse(entry.key);
        return known && setting ? known->parts() == setting->parts() : entry.key.join(u'.') == key;
    });
    if (written == file.entries().end())
        HOSTLER_TRY(setting);
    HOSTLER_LET(edited, file.with(written == file.entries().end() ? setting->parts() : written->key, stored));
    HOSTLER_TRY(edited.save());

    const auto settings = Settings::resolve(context.profile, edited, variablesInForce(context));
    if (!settings || !setting)
        return Exit::Success;
    if (const QString source = sourceOf(*settings, setting->text()); source != u"config.toml" && source != u"default")
        printErrors(fill("hostler: saved, but %1 overrides it: a variable here, or a variable or flag of `daemon "
                         "start`, which lasts until `daemon restart`.\n",
                         source),
                    Style::Warning);
    if (context.json)
        printJson(reportOf(*settings, *setting, maskedValue(*settings, *setting)));
    return Exit::Success;
}

} // namespace hostler::cli
