#pragma once

// Each setting is defined once, here. The file, variables, flags and `hostler config` all follow from these rows.

#include "core/settings.h"

#include <span>

namespace hostler {

template <typename Owner>
struct Setting {
    const char *key;
    const char *variable;      ///< After HOSTLER_, or after HOSTLER_<TOOL>_. Null if there is none.
    const char *stockVariable; ///< The same after JIRAYA_ and MULTICA_.
    SettingScope scope;
    const char *help;
    /// Takes the value as the file has it, or as text from a variable or a command line.
    Result<void> (*read)(Owner &, const QJsonValue &);
    /// As the file spells it. Null when it is not set.
    QJsonValue (*show)(const Owner &);
};

std::span<const Setting<Settings>> generalSettings();
std::span<const Setting<ToolSettings>> toolSettings();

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
