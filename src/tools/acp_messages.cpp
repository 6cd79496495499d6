#include "tools/acp_messages.h"

#include "tools/json_values.h"

#include <QJsonDocument>

namespace hostler::acp {
namespace {

QJsonArray pairsIn(const QJsonObject &byName)
{
    QJsonArray pairs;
    for (const QString &name : byName.keys())
        pairs.append(QJsonObject{{"name", name}, {"value", byName[name]}});
    return pairs;
}

/// An option lists its values, or groups of them.
QJsonArray valuesOf(const QJsonValue &option)
{
    QJsonArray values;
    for (const QJsonArray listed = option[u"options"].toArray(); const QJsonValue entry : listed) {
        for (const QJsonArray group = entry[u"options"].toArray({entry}); const QJsonValue value : group)
            values.append(value);
    }
    return values;
}

} // namespace

void Call::update(const QJsonObject &news)
{
    for (const QString key : {"kind", "status", "title", "rawInput", "rawOutput", "content", "locations"}) {
        if (const QJsonValue value = news[key]; !value.isUndefined() && !value.isNull())
            m_fields.insert(key, value);
    }
    if (const QJsonValue tool = news[u"_meta"][u"toolName"]; tool.isString())
        m_fields.insert("name", tool);
    // Some give the arguments only as text.
    if (!input().isObject() && status() == u"pending") {
        if (const QJsonDocument text = QJsonDocument::fromJson(output().toUtf8()); text.isObject())
            m_fields.insert("rawInput", text.object());
    }
}

QString Call::name() const
{
    static const QMap<QString, QString> names{{"execute", "Shell"}, {"edit", "Edit"},     {"read", "Read"},
                                              {"search", "Search"}, {"delete", "Delete"}, {"move", "Move"},
                                              {"fetch", "Fetch"}};
    return names.value(kind(), m_fields[u"name"].toString(title().isEmpty() ? QString("Tool") : title()));
}

QString Call::target() const
{
    QString named = targetIn(input());
    if (!named.isEmpty() || name() == title())
        return named;
    return kind() == u"execute" || paths().isEmpty() ? title() : paths().join(", ");
}

QString Call::output() const
{
    QStringList parts;
    for (const QJsonArray blocks = m_fields[u"content"].toArray(); const QJsonValue block : blocks)
        parts << block[u"content"][u"text"].toString();
    const QString shown = parts.join(u'\n').trimmed();
    const QJsonValue raw = m_fields[u"rawOutput"];
    return shown.isEmpty() ? raw.toString(firstText(raw, {"output", "text", "message", "error"})) : shown;
}

QStringList Call::paths() const
{
    QStringList paths;
    for (const QString key : {"locations", "content"}) {
        for (const QJsonArray entries = m_fields[key].toArray(); const QJsonValue entry : entries)
            paths << entry[u"path"].toString();
    }
    paths << fileIn(input());
    paths.removeAll(QString());
    paths.removeDuplicates();
    return paths;
}

bool Call::isWhole() const
{
    return input().isObject() ? !targetIn(input()).isEmpty() : status() == u"in_progress";
}

Usage usageIn(const QJsonValue &usage)
{
    Usage counts{.inputTokens = countIn(usage[u"inputTokens"]),
                 .outputTokens = countIn(usage[u"outputTokens"]),
                 .cacheReadTokens = countIn(usage[u"cachedReadTokens"]),
                 .cacheWriteTokens = countIn(usage[u"cachedWriteTokens"])};
    const qint64 cached = counts.cacheReadTokens + counts.cacheWriteTokens;
    const qint64 thoughts = countIn(usage[u"thoughtTokens"]);
    const qint64 rest = countIn(usage[u"totalTokens"]) - counts.inputTokens - counts.outputTokens;
    if (rest == thoughts || rest == thoughts + cached)
        counts.outputTokens += thoughts;
    if (rest == 0 || rest == thoughts)
        counts.inputTokens = std::max<qint64>(counts.inputTokens - cached, 0);
    return counts;
}

QJsonArray mcpServersIn(const QJsonObject &common)
{
    QJsonArray servers;
    for (const QString &name : common.keys()) {
        const QJsonValue server = common[name];
        if (server[u"url"].isString())
            servers.append(QJsonObject{{"name", name},
                                       {"type", server[u"type"] == "sse" ? "sse" : "http"},
                                       {"url", server[u"url"]},
                                       {"headers", pairsIn(server[u"headers"].toObject())}});
        else
            servers.append(QJsonObject{{"name", name},
                                       {"command", server[u"command"]},
                                       {"args", server[u"args"].toArray()},
                                       {"env", pairsIn(server[u"env"].toObject())}});
    }
    return servers;
}

QJsonValue optionIn(const QJsonValue &session, QStringView category)
{
    for (const QJsonArray options = session[u"configOptions"].toArray(); const QJsonValue option : options) {
        if (option[u"category"].toString() == category)
            return option;
    }
    return QJsonValue::Undefined;
}

QString currentModelIn(const QJsonValue &session)
{
    return optionIn(session, u"model")[u"currentValue"].toString(session[u"models"][u"currentModelId"].toString());
}

std::vector<Model> modelsIn(const QJsonValue &session)
{
    const QJsonValue effort = optionIn(session, u"thought_level");
    QStringList efforts;
    for (const QJsonArray levels = valuesOf(effort); const QJsonValue level : levels)
        efforts << level[u"value"].toString();
    const QString current = currentModelIn(session);
    const QJsonValue option = optionIn(session, u"model");
    std::vector<Model> models;
    for (const QJsonArray listed = option.isObject() ? valuesOf(option)
                                                     : session[u"models"][u"availableModels"].toArray();
         const QJsonValue entry : listed) {
        const QString id = firstText(entry, {"value", "modelId"});
        models.push_back({.id = id,
                          .label = entry[u"name"].toString(id),
                          .isDefault = id == current,
                          .efforts = efforts,
                          .defaultEffort = effort[u"currentValue"].toString()});
    }
    return models;
}

QJsonObject outcomeFor(const QJsonValue &request, std::initializer_list<const char *> kinds)
{
    for (const char *kind : kinds) {
        for (const QJsonArray options = request[u"options"].toArray(); const QJsonValue option : options) {
            if (option[u"kind"] == kind)
                return {{"outcome", QJsonObject{{"outcome", "selected"}, {"optionId", option[u"optionId"]}}}};
        }
    }
    return {{"outcome", QJsonObject{{"outcome", "cancelled"}}}};
}

QString errorTextIn(const QJsonValue &error)
{
    const QString details = error[u"data"].toString(firstText(error[u"data"], {"details", "message"}));
    return error[u"message"].toString() + (details.isEmpty() ? QString() : ": " + details);
}

} // namespace hostler::acp
