#include "tools/catalog.h"

#include "core/files.h"
#include "core/json.h"

#include <QDir>
#include <QUuid>

namespace hostler {
namespace {

struct Cache {
    QString program; ///< Empty for one that every system has.
    QStringList folders;

    static void fields(auto &self, auto &&field)
    {
        field("program", self.program);
        field("folders", self.folders);
    }
};

struct Catalog {
    std::vector<Tool> tools;
    std::vector<Cache> caches;
    std::vector<Toolchain> toolchains;

    static void fields(auto &self, auto &&field)
    {
        field("tools", self.tools);
        field("caches", self.caches);
        field("toolchains", self.toolchains);
    }
};

const Catalog &builtIn()
{
    static const Catalog catalog = *decodeRecord<Catalog>(readResource(":/tools.json"));
    return catalog;
}

void setPath(Environment &environment, QStringList folders)
{
    folders.removeDuplicates();
    environment.set("PATH", folders.join(QDir::listSeparator()));
}

/// A tool that only the shell finds needs the shell's order too, for its `node`. Any other keeps what it has.
std::optional<QString> findWithShellPath(const QString &program, const QStringList &shellPath, Environment &environment)
{
    auto found = environment.findProgram(program);
    if (shellPath.isEmpty())
        return found;
    const QStringList own = environment.value("PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    setPath(environment, found ? own + shellPath : shellPath + own);
    return found ? found : environment.findProgram(program);
}

const Tool *builtInRow(const QString &key)
{
    const auto found = std::ranges::find(builtIn().tools, ToolKey{key.toLower()}, &Tool::key);
    return found == builtIn().tools.end() ? nullptr : &*found;
}

bool isAcp(const QString &base)
{
    return base.toLower() == nameOf(DialectKind::Acp);
}

Tool rowOfUser(const ToolKey &key, const ToolSettings &own)
{
    const Tool *base = builtInRow(own.base);
    Tool tool = base ? *base : Tool{.dialect = isAcp(own.base) ? DialectKind::Acp : DialectKind::Plain};
    tool.key = key;
    tool.name = key.text;
    tool.isBuiltIn = false;
    if (!own.command.isEmpty()) {
        tool.program = own.command.first();
        tool.install.clear();
        (own.base.isEmpty() ? tool.arguments : tool.firstArguments) = own.command.sliced(1);
    }
    return tool;
}

Error noToolFound()
{
    QString message = "No AI tool was found on PATH. Install one, and sign in:\n";
    QStringList others;
    for (const Tool &tool : builtIn().tools) {
        if (tool.isSuggested)
            message +=
                fill("  %1%2 && %3\n", QString(tool.name + u':').leftJustified(14), tool.install, tool.signIn.command);
        else
            others << tool.program;
    }
    message += fill("Hostler also knows %1.\n", others.join(", "));
    message += "Any other CLI works through a template:\n"
               "  hostler config set tools.mine.command '[\"agent-cli\", \"--prompt\", \"{prompt}\"]'";
    return {.message = message};
}

} // namespace

std::vector<Tool> knownTools(const Settings &settings)
{
    std::vector<Tool> tools = builtIn().tools;
    for (const auto &[key, own] : settings.tools) {
        if (own.command.isEmpty() && own.base.isEmpty())
            continue;
        std::erase_if(tools, [&wanted = key](const Tool &tool) { return tool.key == wanted; });
        tools.push_back(rowOfUser(key, own));
    }
    return tools;
}

Tool toolNamed(const Settings &settings, const ToolKey &key)
{
    const std::vector<Tool> tools = knownTools(settings);
    const auto found = std::ranges::find(tools, key, &Tool::key);
    return found == tools.end() ? Tool{.key = key, .name = key.text} : *found;
}

Result<InstalledTool> locate(const Tool &tool, const Settings &settings, Environment environment)
{
    const ToolSettings own = settings.tool(tool.key);
    if (!own.base.isEmpty() && !builtInRow(own.base) && (!isAcp(own.base) || own.command.isEmpty()))
        return failure("tools.%1.base must be the key of a built-in tool, such as \"claude\", or \"acp\" together with "
                       "a command.",
                       tool.key);
    for (const QString &name : tool.unsetVariables)
        environment.remove(name);
    for (const QString &entry : tool.setVariables)
        environment.set(entry.section(u'=', 0, 0),
                        entry.section(u'=', 1).replace("{random}", QUuid::createUuid().toString(QUuid::Id128)));
    environment.merge(own.env);

    const QString wanted = own.path.text.isEmpty() ? tool.program : own.path.text;
    if (const auto program = findWithShellPath(wanted, settings.shellPath, environment))
        return InstalledTool{.tool = tool, .settings = own, .program = *program, .environment = environment};
    if (!own.path.text.isEmpty())
        return failure("%1 is not a program that can be run. Correct the setting tools.%2.path.", wanted, tool.key);
    if (!own.command.isEmpty())
        return failure("Cannot find the program \"%1\". The first item of tools.%2.command must be a name on PATH or "
                       "an absolute path, and each argument an item of its own.",
                       wanted, tool.key);
    if (tool.install.isEmpty())
        return failure("%1 is not on PATH. Install it, or set tools.%2.path.", tool.program, tool.key);
    return failure("%1 is not on PATH. Install it with: %2", tool.name, tool.install);
}

std::vector<InstalledTool> installedTools(const Settings &settings, const Environment &environment)
{
    std::vector<InstalledTool> installed;
    for (const Tool &tool : knownTools(settings)) {
        if (const auto found = locate(tool, settings, environment))
            installed.push_back(*found);
    }
    return installed;
}

Result<InstalledTool> findTool(const Settings &settings, const ToolKey &key, const Environment &environment)
{
    const QString wanted = (key.text.isEmpty() ? settings.defaultTool : key.text).toLower();
    QStringList keys;
    std::optional<Error> misconfigured;
    for (const Tool &tool : knownTools(settings)) {
        keys << tool.key.text;
        if (!wanted.isEmpty() && tool.key.text != wanted)
            continue;
        auto found = locate(tool, settings, environment);
        if (found || !wanted.isEmpty())
            return found;
        if (!tool.isBuiltIn || !settings.tool(tool.key).path.text.isEmpty())
            misconfigured = found.error();
    }
    if (wanted.isEmpty())
        return misconfigured.value_or(noToolFound());
    return failure("There is no tool \"%1\". Choose one of %2, or give it a command under [tools.%1] in config.toml.",
                   wanted, keys.join(", "));
}

Result<InstalledTool> findToolAs(Settings settings, const ToolKey &key, const QStringList &command,
                                 const Environment &environment)
{
    if (command.isEmpty())
        return findTool(settings, key, environment);
    Environment searched = environment;
    const auto program = findWithShellPath(command.first(), settings.shellPath, searched);
    if (!program)
        return failure("The command \"%1\" is not on this machine's PATH.", command.first());
    settings.tools[key].path.text = *program;
    HOSTLER_LET(installed, findTool(settings, key, searched));
    installed.tool.firstArguments = command.sliced(1);
    return installed;
}

Result<InstalledTool> findToolFor(Settings settings, const ToolKey &key, const Order &order,
                                  const Environment &environment)
{
    if (order.isWholeCommand) {
        settings.tools[key].command = order.command.first(1);
        settings.tools[key].base.clear();
    }
    return findToolAs(std::move(settings), key, order.command, environment);
}

const std::vector<Toolchain> &toolchains()
{
    return builtIn().toolchains;
}

QStringList prepareCacheFolders(const Environment &environment)
{
    QStringList folders;
    for (const Cache &cache : builtIn().caches) {
        if (!cache.program.isEmpty() && !environment.findProgram(cache.program))
            continue;
        for (const QString &pattern : cache.folders) {
            if (const QString folder = environment.expandHome(pattern); QDir().mkpath(folder))
                folders << folder;
        }
    }
    return folders;
}

} // namespace hostler
