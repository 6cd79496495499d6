#include "tools/models.h"

#include "core/json.h"
#include "core/process.h"

namespace hostler {
namespace {

std::vector<Model> claudeModels(const QByteArray &output)
{
    std::vector<Model> models;
    for (const QByteArray &line : output.split('\n')) {
        const QJsonArray listed = QJsonDocument::fromJson(line)[u"response"][u"response"][u"models"].toArray();
        for (const QJsonValue entry : listed) {
            models.push_back({.id = entry[u"value"].toString(),
                              .label = entry[u"displayName"].toString(),
                              .isDefault = entry[u"value"] == "default",
                              .efforts = entry[u"supportedEffortLevels"].toVariant().toStringList()});
        }
    }
    return models;
}

std::vector<Model> codexModels(const QByteArray &output)
{
    std::vector<Model> models;
    for (const QJsonArray listed = QJsonDocument::fromJson(output)[u"models"].toArray();
         const QJsonValue entry : listed) {
        if (entry[u"visibility"] != "list")
            continue;
        Model model{.id = entry[u"slug"].toString(),
                    .label = entry[u"display_name"].toString(),
                    .isDefault = models.empty(),
                    .defaultEffort = entry[u"default_reasoning_level"].toString()};
        for (const QJsonArray levels = entry[u"supported_reasoning_levels"].toArray(); const QJsonValue level : levels)
            model.efforts << level[u"effort"].toString();
        for (const QJsonArray tiers = entry[u"service_tiers"].toArray(); const QJsonValue tier : tiers)
            model.serviceTiers.insert(tier[u"id"].toString(), tier[u"name"].toString());
        models.push_back(model);
    }
    return models;
}

} // namespace

Result<std::vector<Model>> listModels(const InstalledTool &installed, const std::stop_token &stop)
{
    if (installed.tool.modelListArguments.isEmpty())
        return std::vector<Model>();
    const bool isClaude = installed.tool.dialect == DialectKind::ClaudeStreamJson;
    const QJsonObject initialize{
        {"type", "control_request"}, {"request_id", "1"}, {"request", QJsonObject{{"subtype", "initialize"}}}};
    HOSTLER_LET(answer, runProcess({.program = installed.program,
                                    .arguments = installed.firstArguments + installed.tool.modelListArguments,
                                    .folder = installed.environment.home(),
                                    .environment = installed.environment,
                                    .input = isClaude ? jsonLine(initialize) : QByteArray(),
                                    .stop = stop}));
    std::vector<Model> models = isClaude ? claudeModels(answer.output) : codexModels(answer.output);
    if (models.empty())
        return failure("%1 listed no models. Update it, or type the model's name.", installed.tool.name);
    return models;
}

} // namespace hostler
