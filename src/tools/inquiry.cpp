#include "tools/inquiry.h"

#include "core/json.h"
#include "core/process.h"
#include "tools/dialect.h"
#include "tools/invocation.h"

#include <QRegularExpression>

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

/// A table: provider, model, context, most output, thinking, images.
std::vector<Model> piModels(const QByteArray &output)
{
    static const QRegularExpression row(R"(^(\S+) +(\S+) +\d\S* +\d\S* +(yes|no) )",
                                        QRegularExpression::MultilineOption);
    static const QStringList efforts{"off", "minimal", "low", "medium", "high", "xhigh", "max"};
    std::vector<Model> models;
    for (const QString table = QString::fromUtf8(output);
         const QRegularExpressionMatch &match : row.globalMatch(table)) {
        const QString id = match.captured(1) + u'/' + match.captured(2);
        models.push_back({.id = id, .label = id, .efforts = match.captured(3) == u"yes" ? efforts : QStringList()});
    }
    return models;
}

ProcessCall callOf(const InstalledTool &installed, const QStringList &arguments, const std::stop_token &stop)
{
    Environment environment = installed.environment;
    environment.set("PWD", environment.home());
    // A download that we cut short could leave a lock behind.
    for (const QString &entry : installed.tool.inquiryVariables)
        environment.set(entry.section(u'=', 0, 0), environment.expandHome(entry.section(u'=', 1)));
    return {.program = installed.program,
            .arguments = installed.tool.firstArguments + arguments,
            .folder = environment.home(),
            .environment = environment,
            .stop = stop};
}

struct Opening {
    Dialect::Conclusion conclusion;
    std::vector<Model> models;
};

Result<Opening> openAcpSession(const InstalledTool &installed, const std::stop_token &stop)
{
    const Tool &tool = installed.tool;
    const Brief brief{.dialect = DialectKind::Acp,
                      .directory = installed.environment.home(),
                      .secrets = secretsOf(installed),
                      .acp = tool.acp};
    const auto dialect = Dialect::create(brief, [](const QString &) { return false; });
    dialect->begin({});
    ProcessCall call = callOf(installed, tool.arguments + installed.settings.args, stop);
    call.input = dialect->take().input;
    call.converse = [&](const QByteArray &output) {
        dialect->feedOutput(output, {});
        return dialect->conclusion() ? std::nullopt : std::optional(dialect->take().input);
    };
    const auto ended = runProcess(call);
    if (const auto &conclusion = dialect->conclusion())
        return Opening{.conclusion = *conclusion, .models = dialect->models()};
    return ended ? failure("%1 ended without opening a session.", tool.name) : ended.error();
}

Result<std::vector<Model>> printedModels(const InstalledTool &installed, const std::stop_token &stop)
{
    const DialectKind dialect = installed.tool.dialect;
    ProcessCall call = callOf(installed, installed.tool.modelListArguments, stop);
    if (dialect == DialectKind::ClaudeStreamJson)
        call.input = jsonLine(
            {{"type", "control_request"}, {"request_id", "1"}, {"request", QJsonObject{{"subtype", "initialize"}}}});
    HOSTLER_LET(answer, runProcess(call));
    return dialect == DialectKind::ClaudeStreamJson ? claudeModels(answer.output)
           : dialect == DialectKind::PiJson         ? piModels(answer.output)
                                                    : codexModels(answer.output);
}

} // namespace

QString versionOf(const InstalledTool &installed, const std::stop_token &stop)
{
    static const QRegularExpression number(R"(\d+\.\d+([\w.+-]{0,40}\w)?)");
    const auto answer = runProcess(callOf(installed, {"--version"}, stop));
    return answer ? number.match(QString::fromUtf8(answer->output)).captured() : QString();
}

std::optional<bool> hasCredential(const InstalledTool &installed, const std::stop_token &stop)
{
    const Tool &tool = installed.tool;
    if (!tool.signIn.checkArguments.isEmpty()) {
        const auto check = runProcess(callOf(installed, tool.signIn.checkArguments, stop));
        return check && check->exitCode == 0;
    }
    if (tool.dialect == DialectKind::Acp) {
        const auto opening = openAcpSession(installed, stop);
        const Ending ending = opening ? opening->conclusion.ending : Ending::ToolFailed;
        return ending == Ending::ToolFailed ? std::nullopt : std::optional(ending != Ending::SignedOut);
    }
    if (tool.modelListArguments.isEmpty())
        return std::nullopt;
    // It lists only the models that it has a credential for.
    const auto models = printedModels(installed, stop);
    return models ? std::optional(!models->empty()) : std::nullopt;
}

Result<std::vector<Model>> listModels(const InstalledTool &installed, const std::stop_token &stop)
{
    if (installed.tool.dialect == DialectKind::Acp) {
        HOSTLER_LET(opening, openAcpSession(installed, stop));
        if (opening.conclusion.ending != Ending::Completed)
            return failure("%1 cannot list its models. %2", installed.tool.name, opening.conclusion.detail);
        return opening.models;
    }
    if (installed.tool.modelListArguments.isEmpty())
        return std::vector<Model>();
    HOSTLER_LET(models, printedModels(installed, stop));
    if (models.empty())
        return failure("%1 listed no models. Update it, or type the model's name.", installed.tool.name);
    return models;
}

} // namespace hostler
