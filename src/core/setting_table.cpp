#include "core/setting_table.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QUrl>

namespace hostler {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::milliseconds kLongestTimeout = 24h * 365;
constexpr auto kUnits = std::to_array<std::pair<const char *, std::chrono::milliseconds>>(
    {{"d", 24h}, {"h", 1h}, {"m", 1min}, {"s", 1s}, {"ms", 1ms}});

/// A number or a truth value reads as the text that spells it.
std::optional<QString> textOf(const QJsonValue &value)
{
    const QString text = value.toVariant().toString();
    return value.isArray() || value.isNull() || text.contains(QChar::Null) ? std::nullopt : std::optional(text);
}

QString wordOf(const QJsonValue &value)
{
    return textOf(value).value_or("?").trimmed().toLower();
}

Result<void> readValue(const QJsonValue &value, QString &out)
{
    const auto text = textOf(value);
    if (!text)
        return misuse("must be text in quotes");
    out = *text;
    return {};
}

Result<void> readValue(const QJsonValue &value, int &out)
{
    out = wordOf(value).toInt();
    if (out < 1 || out > kMostConcurrent)
        return misuse("must be a whole number from 1 to %1", kMostConcurrent);
    return {};
}

Result<void> readValue(const QJsonValue &value, std::optional<int> &out)
{
    out.reset();
    return wordOf(value) == u"none" ? Result<void>() : readValue(value, out.emplace());
}

Result<void> readValue(const QJsonValue &value, Timeout &out)
{
    static const QRegularExpression part(R"(\G(\d{1,9}(?:\.\d+)?) *(ms|[dhms]) *)");
    const QString text = wordOf(value);
    out.reset();
    if (text == u"none" || text == u"0")
        return {};
    std::chrono::duration<double, std::milli> total{};
    qsizetype parsed = 0;
    for (const QRegularExpressionMatch &match : part.globalMatch(text)) {
        const auto *unit =
            std::ranges::find_if(kUnits, [&](const auto &entry) { return match.captured(2) == entry.first; });
        total += match.captured(1).toDouble() * unit->second;
        parsed = match.capturedEnd();
    }
    if (parsed == 0 || parsed != text.size() || total > kLongestTimeout)
        return misuse(R"(must be a time with its unit, such as "90s", "30m" or "2h", up to "365d", or "none")");
    if (total.count() > 0)
        out = std::chrono::ceil<std::chrono::milliseconds>(total);
    return {};
}

Result<void> readValue(const QJsonValue &value, Path &out)
{
    HOSTLER_TRY(readValue(value, out.text));
    if (!QDir::isAbsolutePath(out.text) && !out.text.startsWith(u"~/"))
        return misuse("must be an absolute path, or start with ~/");
    return {};
}

Result<void> readValue(const QJsonValue &value, ProxyUrl &out)
{
    HOSTLER_TRY(readValue(value, out.text));
    if (const QUrl url(out.text); url.scheme() != u"http" || url.host().isEmpty())
        return misuse("must be the address of an HTTP proxy, such as http://proxy.example.com:3128");
    return {};
}

template <typename T>
QStringList choicesOf()
{
    QStringList names;
    if constexpr (std::is_enum_v<T>) {
        for (const auto &entry : namesOf(T{}))
            names << entry.name;
    }
    return names;
}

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

Result<void> readValue(const QJsonValue &value, QStringList &out)
{
    const Error notAList = misuse(R"(must be a list with one item for each word, such as ["--flag", "value"])");
    const Result<QJsonValue> list = value.isString() ? ConfigFile::parseValue(value.toString()) : value;
    if (!list || !list->isArray())
        return notAList;
    out.clear();
    for (const QJsonArray items = list->toArray(); const QJsonValue item : items) {
        if (!readValue(item, out.emplace_back()))
            return notAList;
    }
    return {};
}

template <typename T>
QJsonValue showValue(const T &value)
{
    if constexpr (std::same_as<T, Timeout>)
        return timeoutText(value);
    else if constexpr (std::same_as<T, std::optional<int>>)
        return value ? QJsonValue(*value) : QJsonValue("none");
    else if constexpr (std::same_as<T, int>)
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
};

template <typename Rows>
auto findRow(const Rows &rows, const QString &key) -> decltype(rows.data())
{
    const auto found = std::ranges::find_if(rows, [&](const auto &setting) { return key == setting.key; });
    return found == rows.end() ? nullptr : &*found;
}

/// The key that shares the most letters, in order, with one that is misspelt or in the wrong table.
QString nearestKey(const QStringList &parts)
{
    const QString typed = parts.last().toLower().replace(u'-', u'_');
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
    for (const auto &setting : kOfTool) {
        if (!toolPrefix.isEmpty())
            consider(toolPrefix, setting.key);
    }
    for (const auto &setting : kGeneral)
        consider({}, setting.key);
    return nearest;
}

} // namespace

QString timeoutText(Timeout timeout)
{
    if (!timeout)
        return "none";
    QString text;
    for (auto left = *timeout; const auto &[name, unit] : kUnits) {
        if (left >= unit)
            text += fill("%1%2", left / unit, name);
        left %= unit;
    }
    return text;
}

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
    key.m_general = parts.size() == 1 ? findRow(kGeneral, parts[0]) : nullptr;
    key.m_ofTool = ofTool && parts.size() == 3 ? findRow(kOfTool, parts[2]) : nullptr;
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
