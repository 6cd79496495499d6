#include "tools/invocation.h"

#include "tools/sign_in.h"

namespace hostler {
namespace {

/// Linux takes no longer argument.
constexpr qsizetype kLongestArgument = 131'071;

bool takesPromptAsArgument(const Tool &tool)
{
    return !tool.arguments.filter("{prompt}").isEmpty();
}

} // namespace

Invocation invocationOf(const InstalledTool &installed, const Assignment &assignment)
{
    const Tool &tool = installed.tool;
    const ToolSettings &own = installed.settings;
    const QString model = assignment.model.isEmpty() ? own.model : assignment.model;
    const QString effort = assignment.effort.isEmpty() ? own.effort : assignment.effort;

    QStringList pattern = tool.arguments;
    pattern += own.permissions == Permissions::Project ? tool.projectArguments : tool.unrestrictedArguments;
    if (!model.isEmpty())
        pattern += tool.modelArguments;
    if (!effort.isEmpty())
        pattern += tool.effortArguments;
    if (!assignment.session.isEmpty())
        pattern += tool.resumeArguments;

    QMap<QString, QString> values{{"prompt", assignment.prompt},
                                  {"repo", assignment.directory},
                                  {"agent", tool.key.text},
                                  {"model", model},
                                  {"effort", effort}};
    if (tool.dialect != DialectKind::Plain)
        values.insert({{"session", assignment.session}, {"instructions", assignment.instructions}});
    QStringList arguments{installed.program};
    for (const QString &argument : std::as_const(pattern))
        arguments << substitute(argument, values);

    return {.arguments = arguments + own.args,
            .brief = {.dialect = tool.dialect,
                      .prompt = takesPromptAsArgument(tool) ? QString() : assignment.prompt,
                      .instructions = assignment.instructions,
                      .model = model,
                      .effort = effort,
                      .session = assignment.session,
                      .directory = assignment.directory,
                      .permissions = own.permissions,
                      .writableFolders = assignment.writableFolders,
                      .timeZone = installed.environment.value("TZ"),
                      .secrets = secretsOf(installed),
                      .credentials = credentialsDigest(installed)}};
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

Secrets secretsOf(const InstalledTool &installed)
{
    return Secrets::in(installed.environment, installed.settings.command + installed.settings.args);
}

} // namespace hostler
