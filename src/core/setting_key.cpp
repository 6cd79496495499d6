#include "core/setting_table.h"
#include "core/setting_values.h"

#include <QRegularExpression>

namespace hostler {
namespace {

template <typename Rows>
auto findRow(const Rows &rows, const QString &key) -> decltype(rows.data())
{
    const auto found = std::ranges::find_if(rows, [&](const auto &setting) { return key == setting.key; });
    return found == rows.end() ? nullptr : &*found;
}

/// The key that shares the most letters, in order, with one that is misspelt or in the wrong table.
QString nearestKey(const QStringList &parts)
{
    const QString typed =
        (parts.size() == 2 && parts[0] != u"tools" ? parts.join(u'.') : parts.last()).toLower().replace(u'-', u'_');
    const QString toolPrefix = parts.size() > 2 ? fill("tools.%1.", parts[1].toLower()) : QString();
    QString nearest;
    double bestShare = 0.6;
    const auto consider = [&](const QString &prefix, const QString &key) {
        const auto head = std::ranges::mismatch(typed, key).in1 - typed.begin();
        const auto tail = std::mismatch(typed.rbegin(), typed.rend(), key.rbegin(), key.rend()).first - typed.rbegin();
        const double share = std::min(1.0, double(head + tail) / double(std::max(typed.size(), key.size())));
        if (share > bestShare) {
            bestShare = share;
            nearest = prefix + key;
        }
    };
    for (const auto &setting : toolSettings()) {
        if (!toolPrefix.isEmpty())
            consider(toolPrefix, setting.key);
    }
    for (const auto &setting : generalSettings())
        consider({}, setting.key);
    return nearest;
}

} // namespace

Result<SettingKey> SettingKey::parse(const QStringList &parts)
{
    static const QRegularExpression toolKey(R"(\A[A-Za-z0-9][A-Za-z0-9_-]*\z)");
    static const QRegularExpression variableName(R"(\A[^=\x00]+\z)");
    SettingKey key;
    key.m_parts = parts;
    const bool ofTool = parts.size() >= 3 && parts[0] == u"tools" && toolKey.match(parts[1]).hasMatch();
    if (ofTool)
        key.m_parts[1] = parts[1].toLower();
    if (ofTool && parts[2] == u"env") {
        if (parts.size() == 4 && variableName.match(parts[3]).hasMatch())
            return key;
        return misuse("Each variable is a setting of its own: tools.%1.env.NAME.", parts[1]);
    }
    key.m_general = findRow(generalSettings(), parts.join(u'.'));
    key.m_ofTool = ofTool && parts.size() == 3 ? findRow(toolSettings(), parts[2]) : nullptr;
    if (key.m_general || key.m_ofTool)
        return key;
    const QString nearest = nearestKey(parts);
    if (nearest.isEmpty())
        return misuse("There is no setting %1. See: hostler config list", parts.join(u'.'));
    return misuse("There is no setting %1. Did you mean %2?", parts.join(u'.'), nearest);
}

const char *SettingKey::help() const
{
    if (m_general)
        return m_general->help;
    return m_ofTool ? m_ofTool->help : "A variable for the tool";
}

Result<void> SettingKey::read(Settings &settings, const QJsonValue &value) const
{
    if (m_general)
        return m_general->read(settings, value);
    ToolSettings &tool = settings.tools[ToolKey{m_parts[1]}];
    if (m_ofTool)
        return m_ofTool->read(tool, value);
    QString content;
    HOSTLER_TRY(readValue(value, content));
    tool.env.set(m_parts[3], content);
    return {};
}

QJsonValue SettingKey::show(const Settings &settings) const
{
    if (m_general)
        return m_general->show(settings);
    const ToolSettings tool = settings.tool(ToolKey{m_parts[1]});
    return m_ofTool ? m_ofTool->show(tool) : tool.env.value(m_parts[3]);
}

} // namespace hostler
