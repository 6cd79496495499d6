#pragma once

// Each setting is defined once, here. The file, variables, flags, `hostler config` and the dialog all follow from
// these rows.

#include "core/settings.h"

#include <span>

namespace hostler {

enum class SettingKind {
    Text,
    Count,
    OptionalCount,
    Duration,
    Age,
    Folder,
    File,
    Words,
    Choice,
    Share,
    Tool,
    Tools,
    Model,
    Effort
};
enum class SettingGroup { Runs, Boards, Disk, Desktop, Tool };

/// The two texts are translated in the context "Settings".
struct SettingInfo {
    const char *key;
    const char *variable = nullptr;      ///< After HOSTLER_, or after HOSTLER_<TOOL>_.
    const char *stockVariable = nullptr; ///< The same after JIRAYA_ and MULTICA_.
    SettingScope scope = SettingScope::Run;
    SettingGroup group = SettingGroup::Tool;
    SettingKind kind = SettingKind::Text;
    const char *label;
    const char *help;
};

inline constexpr int kMostConcurrent = 1000;

template <typename Owner>
struct Setting : SettingInfo {
    /// The values of a Choice.
    QStringList (*choices)();
    /// Takes the value as the file has it, or as text from a variable or a command line.
    Result<void> (*read)(Owner &, const QJsonValue &);
    /// As the file spells it. Null when it is not set.
    QJsonValue (*show)(const Owner &);
};

std::span<const Setting<Settings>> generalSettings();
std::span<const Setting<ToolSettings>> toolSettings();

/// A value as `SettingKey::read` takes it from a command line.
QString settingText(const QJsonValue &value);

/// A key that names a setting: `max_concurrent`, `tools.claude.model` or `tools.claude.env.NAME`.
class SettingKey {
public:
    /// The error suggests the nearest key.
    static Result<SettingKey> parse(const QStringList &parts);

    const QStringList &parts() const { return m_parts; }
    QString text() const { return m_parts.join(u'.'); }
    const char *help() const;

    Result<void> read(Settings &settings, const QJsonValue &value) const;
    QJsonValue show(const Settings &settings) const;

private:
    QStringList m_parts;
    const Setting<Settings> *m_general = nullptr;
    const Setting<ToolSettings> *m_ofTool = nullptr; ///< Both are null for one of a tool's variables.
};

} // namespace hostler
