#include "tools/invocation.h"

#include "core/files.h"
#include "core/json.h"
#include "tools/sign_in.h"

#include <QDir>

namespace hostler {
namespace {

/// Linux takes no longer argument.
constexpr qsizetype kLongestArgument = 131'071;

bool takesPromptAsArgument(const Tool &tool)
{
    return !tool.arguments.filter("{prompt}").isEmpty();
}

QStringList filled(const QStringList &pattern, const QMap<QString, QString> &values)
{
    QStringList arguments;
    for (const QString &argument : pattern)
        arguments << substitute(argument, values);
    return arguments;
}

QStringList forEach(const QStringList &values, const QStringList &pattern)
{
    QStringList arguments;
    for (const QString &value : values) {
        if (!value.isEmpty())
            arguments += filled(pattern, {{"value", value}});
    }
    return arguments;
}

QStringList withoutReserved(const Tool &tool, const QStringList &arguments)
{
    QStringList kept;
    for (qsizetype index = 0; index < arguments.size(); ++index) {
        const QString &argument = arguments[index];
        if (tool.reservedOptions.contains(argument))
            ++index;
        else if (!tool.reservedSwitches.contains(argument)
                 && !tool.reservedOptions.contains(argument.section(u'=', 0, 0)))
            kept << argument;
    }
    return kept;
}

Environment environmentOf(const InstalledTool &installed, const Order &order)
{
    Environment asked = order.variables;
    asked.remove(installed.tool.signIn.folderVariable);
    Environment environment = installed.environment;
    environment.merge(asked);
    if (!order.firstOnPath.isEmpty())
        environment.set("PATH", order.firstOnPath + QDir::listSeparator() + environment.value("PATH"));
    return environment;
}

Brief briefOf(const InstalledTool &installed, const Assignment &assignment)
{
    const Task &task = assignment.task;
    const Order &order = assignment.order;
    const bool mustInline =
        installed.tool.dialect == DialectKind::Plain && (order.needsInstructions || installed.tool.isBuiltIn);
    const auto isSetByOrder = [&](const QString &name) { return !order.variables.value(name).isEmpty(); };
    return {.dialect = installed.tool.dialect,
            .prompt = mustInline ? order.instructions + "\n\n" + order.prompt : order.prompt,
            .instructions = order.instructions,
            .model = task.model.isEmpty() ? installed.settings.model : task.model,
            .effort = task.effort.isEmpty() ? installed.settings.effort : task.effort,
            .session = task.session,
            .directory = task.checkout.directory,
            .otherFolders = order.otherFolders,
            .skillsFolder = order.skillsFolder,
            .mcpServers = order.mcpServers,
            .serviceTier = order.serviceTier,
            .permissions = installed.settings.permissions,
            .writableFolders = order.otherFolders + assignment.writableFolders,
            .timeZone = installed.environment.value("TZ"),
            .fileMask = installed.environment.fileMask,
            .secrets = secretsOf(installed, order),
            .credentials = credentialsDigest(installed),
            .hasOwnCredential = std::ranges::any_of(credentialVariables(installed.tool, order.variables), isSetByOrder),
            .acp = installed.tool.acp};
}

void leaveOutWhatArgumentsSay(const Tool &tool, Brief &brief)
{
    if (takesPromptAsArgument(tool))
        brief.prompt.clear();
    if (!tool.modelArguments.isEmpty())
        brief.model.clear();
    if (!tool.effortArguments.isEmpty())
        brief.effort.clear();
    if (!tool.mcpArguments.isEmpty())
        brief.mcpServers = {};
}

} // namespace

Invocation invocationOf(const InstalledTool &installed, const Assignment &assignment)
{
    const Tool &tool = installed.tool;
    const Order &order = assignment.order;
    Invocation invocation{.environment = environmentOf(installed, order), .brief = briefOf(installed, assignment)};
    Brief &brief = invocation.brief;

    QStringList pattern = tool.arguments;
    pattern += brief.permissions == Permissions::Project ? tool.projectArguments : tool.unrestrictedArguments;
    if (!brief.model.isEmpty())
        pattern += tool.modelArguments;
    if (!brief.effort.isEmpty())
        pattern += tool.effortArguments;
    if (!brief.session.isEmpty())
        pattern += tool.resumeArguments;
    if (!order.mcpServers.isEmpty())
        pattern += tool.mcpArguments;
    QMap<QString, QString> values{{"prompt", brief.prompt},
                                  {"repo", brief.directory},
                                  {"agent", tool.key.text},
                                  {"model", brief.model},
                                  {"effort", brief.effort}};
    if (tool.dialect != DialectKind::Plain)
        values.insert({{"session", brief.session}, {"files", assignment.filesFolder}});
    invocation.arguments =
        installed.command() + filled(pattern, values) + forEach(order.otherFolders, tool.folderArguments)
        + forEach({order.skillsFolder}, tool.skillsArguments) + forEach(order.hiddenSkills, tool.hiddenSkillArguments)
        + forEach(order.mcpServers.keys(), tool.mcpServerArguments) + installed.settings.args
        + withoutReserved(tool, order.arguments);

    // In files, because arguments are short, and every user of the machine can read them.
    const QMap<QString, QByteArray> files{{"instructions", order.instructions.toUtf8()},
                                          {"mcp.json", jsonLine({{"mcpServers", order.mcpServers}})}};
    for (const QString &name : files.keys()) {
        if (!pattern.filter("{files}/" + name).isEmpty())
            invocation.files.insert(name, files[name]);
    }
    for (const QString &name : tool.files)
        invocation.files.insert(name, readResource(":/tools/" + name));
    for (const QString &entry : filled(tool.runVariables, values)) {
        if (const QString name = entry.section(u'=', 0, 0); invocation.environment.value(name).isEmpty())
            invocation.environment.set(name, entry.section(u'=', 1));
    }
    leaveOutWhatArgumentsSay(tool, brief);
    return invocation;
}

Result<void> checkPromptFits(const Tool &tool, const QString &prompt)
{
    const qsizetype size = prompt.toUtf8().size();
    if (prompt.trimmed().isEmpty())
        return misuse("The prompt is empty. Say what the agent should do.");
    if (prompt.contains(QChar::Null))
        return misuse("The prompt holds a NUL character, so it is not text. Save it as UTF-8.");
    if (size > kLargestPromptBytes)
        return misuse("The prompt is larger than 8 MiB. Put the material in a file, and name the file in the prompt.");
    if (takesPromptAsArgument(tool) && size > kLongestArgument)
        return failure("The prompt has %1 bytes, and one argument holds at most %2. Take {prompt} out of "
                       "tools.%3.command, and it goes to the tool's standard input.",
                       size, kLongestArgument, tool.key);
    return {};
}

Secrets secretsOf(const InstalledTool &installed, const Order &order)
{
    QStringList arguments =
        installed.settings.command + installed.tool.firstArguments + installed.settings.args + order.arguments;
    for (const QJsonValue server : order.mcpServers) {
        arguments << server[u"args"].toVariant().toStringList() << "url=" + server[u"url"].toString();
        for (const QJsonObject &named : {server[u"env"].toObject(), server[u"headers"].toObject()}) {
            // The last word, for "Authorization: Bearer TOKEN".
            for (const QString &name : named.keys())
                arguments << name + u'=' + named[name].toString().section(u' ', -1);
        }
    }
    return Secrets::in(environmentOf(installed, order), arguments);
}

} // namespace hostler
