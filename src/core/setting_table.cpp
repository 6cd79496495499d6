#include "core/setting_table.h"

#include "core/setting_values.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace hostler {
namespace {

template <typename T>
QStringList choicesOf()
{
    QStringList names;
    if constexpr (std::is_enum_v<T>) {
        for (const auto &entry : namesOf(T{}))
            names << entry.name;
    } else if constexpr (std::same_as<T, bool>) {
        names = {"true", "false"};
    }
    return names;
}

using hostler::readValue;

template <typename Enum>
    requires std::is_enum_v<Enum>
Result<void> readValue(const QJsonValue &value, Enum &out)
{
    for (const auto &entry : namesOf(out)) {
        if (wordOf(value).replace(u'-', u'_').compare(entry.name, Qt::CaseInsensitive) == 0) {
            out = entry.value;
            return {};
        }
    }
    QStringList names = choicesOf<Enum>();
    const QString last = names.takeLast();
    return misuse(R"(must be "%1" or "%2")", names.join(R"(", ")"), last);
}

template <typename T>
QJsonValue showValue(const T &value)
{
    if constexpr (std::same_as<T, Timeout>)
        return timeoutText(value);
    else if constexpr (std::same_as<T, std::optional<int>>)
        return value ? QJsonValue(*value) : QJsonValue("none");
    else if constexpr (std::same_as<T, Size>)
        return sizeSettingText(value);
    else if constexpr (std::same_as<T, Share>)
        return value.percent > 0 ? asText(value.percent) + u'%' : QString("none");
    else if constexpr (std::integral<T>)
        return value;
    else if constexpr (std::is_enum_v<T>)
        return nameOf(value);
    else if constexpr (std::same_as<T, QStringList>)
        return QJsonArray::fromStringList(value);
    else
        return asText(value);
}

template <typename Owner, auto member>
constexpr Setting<Owner> row(const SettingInfo &info)
{
    return {info, choicesOf<std::remove_cvref_t<decltype(std::declval<Owner>().*member)>>,
            [](Owner &owner, const QJsonValue &value) { return readValue(value, owner.*member); },
            [](const Owner &owner) { return showValue(owner.*member); }};
}

using enum SettingScope;
using Group = SettingGroup;
using Kind = SettingKind;

constexpr std::array kGeneral{
    row<Settings, &Settings::maxConcurrent>(
        {.key = "max_concurrent",
         .variable = "MAX_CONCURRENT",
         .stockVariable = "DAEMON_MAX_CONCURRENT_TASKS",
         .scope = Engine,
         .group = Group::Runs,
         .kind = Kind::Count,
         .label = QT_TRANSLATE_NOOP("Settings", "Runs at once"),
         .help = QT_TRANSLATE_NOOP("Settings", "How many runs may be live at once")}),
    row<Settings, &Settings::defaultTool>(
        {.key = "default_tool",
         .variable = "DEFAULT_TOOL",
         .group = Group::Runs,
         .kind = Kind::Tool,
         .label = QT_TRANSLATE_NOOP("Settings", "Default tool"),
         .help = QT_TRANSLATE_NOOP("Settings", "The tool of a task that names none; unset, the first one found")}),
    row<Settings, &Settings::workspacesRoot>(
        {.key = "workspaces_root",
         .variable = "WORKSPACES_ROOT",
         .stockVariable = "WORKSPACES_ROOT",
         .group = Group::Runs,
         .kind = Kind::Folder,
         .label = QT_TRANSLATE_NOOP("Settings", "Work folder"),
         .help = QT_TRANSLATE_NOOP("Settings", "Where the worktrees of new tasks go")}),
    row<Settings, &Settings::runTimeout>({.key = "run_timeout",
                                          .variable = "RUN_TIMEOUT",
                                          .stockVariable = "AGENT_TIMEOUT",
                                          .group = Group::Runs,
                                          .kind = Kind::Duration,
                                          .label = QT_TRANSLATE_NOOP("Settings", "Longest run"),
                                          .help = QT_TRANSLATE_NOOP("Settings", "How long one run may take")}),
    row<Settings, &Settings::idleTimeout>({.key = "idle_timeout",
                                           .variable = "IDLE_TIMEOUT",
                                           .stockVariable = "AGENT_IDLE_WATCHDOG",
                                           .group = Group::Runs,
                                           .kind = Kind::Duration,
                                           .label = QT_TRANSLATE_NOOP("Settings", "Longest silence"),
                                           .help = QT_TRANSLATE_NOOP("Settings", "How long a tool may print nothing")}),
    row<Settings, &Settings::approvalTimeout>(
        {.key = "approval_timeout",
         .variable = "APPROVAL_TIMEOUT",
         .scope = Engine,
         .group = Group::Runs,
         .kind = Kind::Duration,
         .label = QT_TRANSLATE_NOOP("Settings", "Time to answer"),
         .help = QT_TRANSLATE_NOOP("Settings", "How long a tool waits for your permission before it is denied")}),
    row<Settings, &Settings::memoryLimit>(
        {.key = "memory_limit",
         .variable = "MEMORY_LIMIT",
         .group = Group::Runs,
         .label = QT_TRANSLATE_NOOP("Settings", "Most memory"),
         .help = QT_TRANSLATE_NOOP("Settings", "On Linux, a run that takes more is ended")}),
    row<Settings, &Settings::confines>(
        {.key = "confine",
         .variable = "CONFINE",
         .group = Group::Runs,
         .kind = Kind::Choice,
         .label = QT_TRANSLATE_NOOP("Settings", "Confine my runs"),
         .help = QT_TRANSLATE_NOOP("Settings", "Keeps your new tasks, except Griglia's, from your files")}),
    row<Settings, &Settings::confinedReads>(
        {.key = "confined_reads",
         .variable = "CONFINED_READS",
         .group = Group::Boards,
         .kind = Kind::Words,
         .label = QT_TRANSLATE_NOOP("Settings", "Shown when confined"),
         .help = QT_TRANSLATE_NOOP("Settings", "More folders that confined runs may read, such as a toolchain")}),
    row<Settings, &Settings::staysAwake>(
        {.key = "stay_awake",
         .variable = "STAY_AWAKE",
         .scope = Engine,
         .group = Group::Runs,
         .kind = Kind::Choice,
         .label = QT_TRANSLATE_NOOP("Settings", "Stay awake"),
         .help = QT_TRANSLATE_NOOP("Settings", "Whether a live run keeps the machine from going to sleep")}),
    row<Settings, &Settings::runtimeName>(
        {.key = "runtime_name",
         .variable = "RUNTIME_NAME",
         .stockVariable = "AGENT_RUNTIME_NAME",
         .scope = Engine,
         .group = Group::Boards,
         .label = QT_TRANSLATE_NOOP("Settings", "Runtime name"),
         .help = QT_TRANSLATE_NOOP("Settings", "How this worker's runtimes are named on a board")}),
    row<Settings, &Settings::deviceName>(
        {.key = "device_name",
         .variable = "DEVICE_NAME",
         .stockVariable = "DAEMON_DEVICE_NAME",
         .scope = Engine,
         .group = Group::Boards,
         .label = QT_TRANSLATE_NOOP("Settings", "Machine name"),
         .help = QT_TRANSLATE_NOOP("Settings", "How this machine is named on a board")}),
    row<Settings, &Settings::fetchTimeout>(
        {.key = "fetch_timeout",
         .variable = "FETCH_TIMEOUT",
         .scope = Engine,
         .group = Group::Boards,
         .kind = Kind::Duration,
         .label = QT_TRANSLATE_NOOP("Settings", "Git timeout"),
         .help = QT_TRANSLATE_NOOP("Settings", "How long a board's git remote may stay silent")}),
    row<Settings, &Settings::proxy>(
        {.key = "proxy",
         .variable = "PROXY",
         .scope = Engine,
         .group = Group::Boards,
         .label = QT_TRANSLATE_NOOP("Settings", "Proxy"),
         .help =
             QT_TRANSLATE_NOOP("Settings", "The HTTP proxy for boards and their agents; unset, that of HTTPS_PROXY")}),
    row<Settings, &Settings::caFile>(
        {.key = "ca_file",
         .variable = "CA_FILE",
         .scope = Engine,
         .group = Group::Boards,
         .kind = Kind::File,
         .label = QT_TRANSLATE_NOOP("Settings", "Certificates"),
         .help =
             QT_TRANSLATE_NOOP("Settings", "More certificate authorities for boards, as PEM; unset, SSL_CERT_FILE")}),
    row<Settings, &Settings::minFreeSpace>(
        {.key = "min_free_space",
         .variable = "MIN_FREE_SPACE",
         .scope = Engine,
         .group = Group::Disk,
         .label = QT_TRANSLATE_NOOP("Settings", "Least free space"),
         .help = QT_TRANSLATE_NOOP("Settings", "With less than this on the disk, no task starts")}),
    row<Settings, &Settings::cleansUp>(
        {.key = "cleanup.enabled",
         .variable = "CLEANUP_ENABLED",
         .stockVariable = "GC_ENABLED",
         .scope = Engine,
         .group = Group::Disk,
         .kind = Kind::Choice,
         .label = QT_TRANSLATE_NOOP("Settings", "Clean up by itself"),
         .help = QT_TRANSLATE_NOOP("Settings", "Every 30 minutes. Work that exists nowhere else is never removed")}),
    row<Settings, &Settings::keepFinished>(
        {.key = "cleanup.finished",
         .variable = "CLEANUP_FINISHED",
         .scope = Engine,
         .group = Group::Disk,
         .kind = Kind::Age,
         .label = QT_TRANSLATE_NOOP("Settings", "Finished work"),
         .help = QT_TRANSLATE_NOOP("Settings", "How long the folder of a finished task or issue may lie idle")}),
    row<Settings, &Settings::keepOpen>(
        {.key = "cleanup.open",
         .variable = "CLEANUP_OPEN",
         .scope = Engine,
         .group = Group::Disk,
         .kind = Kind::Age,
         .label = QT_TRANSLATE_NOOP("Settings", "Open work"),
         .help = QT_TRANSLATE_NOOP("Settings", "The same for an open issue or a failed task")}),
    row<Settings, &Settings::keepCaches>(
        {.key = "cleanup.caches",
         .variable = "CLEANUP_CACHES",
         .scope = Engine,
         .group = Group::Disk,
         .kind = Kind::Age,
         .label = QT_TRANSLATE_NOOP("Settings", "Build caches"),
         .help = QT_TRANSLATE_NOOP("Settings", "The same for node_modules, .next and .turbo")}),
    row<Settings, &Settings::keepOrphans>(
        {.key = "cleanup.orphans",
         .variable = "CLEANUP_ORPHANS",
         .scope = Engine,
         .group = Group::Disk,
         .kind = Kind::Age,
         .label = QT_TRANSLATE_NOOP("Settings", "Folders with no record"),
         .help = QT_TRANSLATE_NOOP("Settings", "The same for a folder of ours that no task has")}),
    row<Settings, &Settings::keepClones>(
        {.key = "cleanup.clones",
         .variable = "CLEANUP_CLONES",
         .scope = Engine,
         .group = Group::Disk,
         .kind = Kind::Age,
         .label = QT_TRANSLATE_NOOP("Settings", "Clones"),
         .help = QT_TRANSLATE_NOOP("Settings", "The same for the clone of a repository that no workspace has")}),
    row<Settings, &Settings::keepJournals>(
        {.key = "cleanup.journals",
         .variable = "CLEANUP_JOURNALS",
         .scope = Engine,
         .group = Group::Disk,
         .kind = Kind::Age,
         .label = QT_TRANSLATE_NOOP("Settings", "Damaged journals"),
         .help = QT_TRANSLATE_NOOP("Settings", "How long the raw journal of a damaged run is kept")}),
    row<Settings, &Settings::keepHistory>(
        {.key = "cleanup.history",
         .variable = "CLEANUP_HISTORY",
         .scope = Engine,
         .group = Group::Disk,
         .kind = Kind::Age,
         .label = QT_TRANSLATE_NOOP("Settings", "History"),
         .help = QT_TRANSLATE_NOOP("Settings", "How long a task that has no folder keeps its transcript")}),
    row<Settings, &Settings::notifications>({.key = "notifications",
                                             .variable = "NOTIFICATIONS",
                                             .group = Group::Desktop,
                                             .kind = Kind::Choice,
                                             .label = QT_TRANSLATE_NOOP("Settings", "Notifications"),
                                             .help = QT_TRANSLATE_NOOP("Settings", "What the tray tells you about")}),
    row<Settings, &Settings::language>(
        {.key = "language",
         .variable = "LANGUAGE",
         .group = Group::Desktop,
         .kind = Kind::Choice,
         .label = QT_TRANSLATE_NOOP("Settings", "Language"),
         .help = QT_TRANSLATE_NOOP("Settings", "The language of the tray and its window")}),
    row<Settings, &Settings::appearance>({.key = "appearance",
                                          .variable = "APPEARANCE",
                                          .group = Group::Desktop,
                                          .kind = Kind::Choice,
                                          .label = QT_TRANSLATE_NOOP("Settings", "Appearance"),
                                          .help = QT_TRANSLATE_NOOP("Settings", "The colours of the window")}),
    row<Settings, &Settings::updatesItself>(
        {.key = "update.auto",
         .variable = "UPDATE_AUTO",
         .stockVariable = "DAEMON_AUTO_UPDATE",
         .scope = Engine,
         .group = Group::Desktop,
         .kind = Kind::Choice,
         .label = QT_TRANSLATE_NOOP("Settings", "Update by itself"),
         .help = QT_TRANSLATE_NOOP("Settings", "Once a day. No run is interrupted")}),
};

constexpr std::array kOfTool{
    row<ToolSettings, &ToolSettings::model>(
        {.key = "model",
         .variable = "MODEL",
         .stockVariable = "MODEL",
         .kind = Kind::Model,
         .label = QT_TRANSLATE_NOOP("Settings", "Model"),
         .help = QT_TRANSLATE_NOOP("Settings", "The model of a task that names none")}),
    row<ToolSettings, &ToolSettings::effort>(
        {.key = "effort",
         .variable = "EFFORT",
         .kind = Kind::Effort,
         .label = QT_TRANSLATE_NOOP("Settings", "Effort"),
         .help = QT_TRANSLATE_NOOP("Settings", "The effort of a task that names none")}),
    row<ToolSettings, &ToolSettings::maxConcurrent>(
        {.key = "max_concurrent",
         .variable = "MAX_CONCURRENT",
         .scope = Engine,
         .kind = Kind::OptionalCount,
         .label = QT_TRANSLATE_NOOP("Settings", "Runs at once"),
         .help = QT_TRANSLATE_NOOP("Settings", "How many runs of this tool may be live at once")}),
    row<ToolSettings, &ToolSettings::fallback>(
        {.key = "fallback",
         .scope = Engine,
         .kind = Kind::Tools,
         .label = QT_TRANSLATE_NOOP("Settings", "Fallback"),
         .help = QT_TRANSLATE_NOOP("Settings", "The tools that take over its tasks at a usage limit")}),
    row<ToolSettings, &ToolSettings::reserve>(
        {.key = "reserve",
         .scope = Engine,
         .kind = Kind::Share,
         .label = QT_TRANSLATE_NOOP("Settings", "Keep for me"),
         .help = QT_TRANSLATE_NOOP("Settings", "With only this much of its quota left, it takes no new task")}),
    row<ToolSettings, &ToolSettings::path>(
        {.key = "path",
         .variable = "PATH",
         .stockVariable = "PATH",
         .kind = Kind::File,
         .label = QT_TRANSLATE_NOOP("Settings", "Program"),
         .help = QT_TRANSLATE_NOOP("Settings", "The program, if not the one on PATH")}),
    row<ToolSettings, &ToolSettings::permissions>(
        {.key = "permissions",
         .kind = Kind::Choice,
         .label = QT_TRANSLATE_NOOP("Settings", "Permissions"),
         .help = QT_TRANSLATE_NOOP("Settings", "What the tool may do without asking")}),
    row<ToolSettings, &ToolSettings::args>({.key = "args",
                                            .kind = Kind::Words,
                                            .label = QT_TRANSLATE_NOOP("Settings", "More arguments"),
                                            .help = QT_TRANSLATE_NOOP("Settings", "Added to the tool's command line")}),
    row<ToolSettings, &ToolSettings::command>(
        {.key = "command",
         .kind = Kind::Words,
         .label = QT_TRANSLATE_NOOP("Settings", "Command"),
         .help = QT_TRANSLATE_NOOP("Settings", "The argv template that makes any CLI a tool")}),
    row<ToolSettings, &ToolSettings::base>(
        {.key = "base",
         .label = QT_TRANSLATE_NOOP("Settings", "Based on"),
         .help = QT_TRANSLATE_NOOP("Settings", "The built-in tool that it works like, or acp")}),
};

} // namespace

QString settingText(const QJsonValue &value)
{
    return value.isArray() ? QString::fromUtf8(QJsonDocument(value.toArray()).toJson(QJsonDocument::Compact))
                           : value.toVariant().toString();
}

std::span<const Setting<Settings>> generalSettings()
{
    return kGeneral;
}

std::span<const Setting<ToolSettings>> toolSettings()
{
    return kOfTool;
}

} // namespace hostler
