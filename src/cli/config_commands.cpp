#include "cli/commands.h"
#include "cli/console.h"
#include "core/secrets.h"
#include "core/setting_changes.h"
#include "core/setting_table.h"

namespace hostler::cli {
namespace {

Result<SettingKey> keyOf(const QString &typed)
{
    return SettingKey::parse(typed.split(u'.'));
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
    if (key.parts().first() != u"tools")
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
    HOSTLER_LET(settings, checkedSettings(context, variablesInForce(context.profile, context.environment)));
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
        rows.push_back({name, sourceOf(settings, name), settingText(value)});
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
    HOSTLER_LET(settings, checkedSettings(context, variablesInForce(context.profile, context.environment)));
    const QJsonValue value = setting.show(settings);
    context.json ? printJson(reportOf(settings, setting, value)) : print(settingText(value) + u'\n');
    return Exit::Success;
}

Outcome setSetting(Context &context, const QString &key, const std::optional<QString> &value)
{
    HOSTLER_TRY(changeSetting(context.profile, key, value));
    const auto setting = keyOf(key);
    const auto settings = Settings::load(context.profile, variablesInForce(context.profile, context.environment));
    if (!settings || !setting)
        return Exit::Success;
    if (const QString source = settings->overrideOf(setting->text()); !source.isEmpty())
        printErrors(fill("hostler: saved, but %1 overrides it: a variable here, or a variable or flag of `daemon "
                         "start`, which lasts until `daemon restart`.\n",
                         source),
                    Style::Warning);
    if (context.json)
        printJson(reportOf(*settings, *setting, maskedValue(*settings, *setting)));
    return Exit::Success;
}

} // namespace hostler::cli
