#pragma once

#include "core/config_file.h"
#include "core/environment.h"
#include "core/profile.h"
#include "core/task.h"

#include <chrono>
#include <map>

namespace hostler {

enum class Permissions {
    Project,      ///< Edit the project, run commands, use the network.
    Unrestricted, ///< No sandbox and no approvals.
};

constexpr auto namesOf(Permissions)
{
    return std::to_array<Named<Permissions>>(
        {{Permissions::Project, "project"}, {Permissions::Unrestricted, "unrestricted"}});
}

enum class Language { System, English, Italian, Portuguese };

constexpr auto namesOf(Language)
{
    using enum Language;
    return std::to_array<Named<Language>>(
        {{System, "system"}, {English, "en"}, {Italian, "it"}, {Portuguese, "pt_BR"}});
}

enum class Appearance { System, Light, Dark };

constexpr auto namesOf(Appearance)
{
    using enum Appearance;
    return std::to_array<Named<Appearance>>({{System, "system"}, {Light, "light"}, {Dark, "dark"}});
}

enum class Notifications { All, Problems, None };

constexpr auto namesOf(Notifications)
{
    using enum Notifications;
    return std::to_array<Named<Notifications>>({{All, "all"}, {Problems, "problems"}, {None, "none"}});
}

/// Empty means no limit.
using Timeout = std::optional<std::chrono::milliseconds>;

/// "2h", "1h30m", "none"
QString timeoutText(Timeout timeout);

struct Size {
    qint64 bytes = 0;
};

/// Zero means none.
struct Share {
    int percent = 0;
};

/// Absolute, or starting with ~.
struct Path {
    QString text;
};

/// http://host:port, with a user and password if it needs them.
struct ProxyUrl {
    QString text;
};

struct ToolSettings {
    QString base;
    QStringList command;
    Path path;
    QString model;
    QString effort;
    std::optional<int> maxConcurrent;
    Permissions permissions = Permissions::Project;
    QStringList fallback;
    Share reserve;
    QStringList args;
    Environment env;
};

/// What is in force: the defaults, then config.toml, then variables.
struct Settings {
    int maxConcurrent = 20;
    QString defaultTool;
    Path workspacesRoot;
    Timeout runTimeout;
    Timeout idleTimeout = std::chrono::hours(2);
    Timeout approvalTimeout = std::chrono::minutes(10);
    Size memoryLimit;
    bool confines = false;
    QStringList confinedReads;
    Timeout fetchTimeout = std::chrono::minutes(2);
    QString runtimeName = "Local Agent";
    QString deviceName;
    ProxyUrl proxy;
    Path caFile;
    Notifications notifications = Notifications::All;
    Language language = Language::System;
    Appearance appearance = Appearance::System;
    bool staysAwake = true;
    bool updatesItself = true;
    Size minFreeSpace{1'000'000'000};
    bool cleansUp = true;
    Timeout keepFinished = std::chrono::minutes(10);
    Timeout keepCaches = std::chrono::hours(12);
    Timeout keepOpen = std::chrono::days(14);
    Timeout keepOrphans = std::chrono::hours(72);
    Timeout keepClones = std::chrono::days(30);
    Timeout keepJournals = std::chrono::days(30);
    Timeout keepHistory = std::chrono::days(365);
    std::map<ToolKey, ToolSettings> tools;

    /// The PATH of the user's shell. Only an engine knows it.
    QStringList shellPath;

    /// For each key that is not at its default: "config.toml", or the variable's name.
    std::map<QString, QString> sources;
    /// About keys that mean nothing to this version.
    QStringList warnings;

    ToolSettings tool(const ToolKey &key) const;
    QString workspacesFolder(const Environment &environment) const;
    /// The variable that sets the key, or nothing.
    QString overrideOf(const QString &key) const;

    static Result<Settings> resolve(const Profile &profile, const ConfigFile &file, const Environment &variables);
    static Result<Settings> load(const Profile &profile, const Environment &variables);
};

enum class SettingScope {
    Engine, ///< Applies across runs, so only the engine's own variables count.
    Run,    ///< The variables of whoever queued the task count too.
};

/// Those of `environment` that set a setting; with `only`, a setting of that scope.
Environment settingVariables(const Environment &environment, std::optional<SettingScope> only = {});

} // namespace hostler
