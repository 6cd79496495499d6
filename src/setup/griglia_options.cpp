#include "setup/griglia_options.h"

#include "core/json.h"

#include <QDir>

namespace hostler::setup {
namespace {

template <QString GrigliaConfig::*member>
Result<void> readText(GrigliaConfig &config, const QString &value)
{
    config.*member = value;
    return {};
}

template <auto member>
Result<void> readNumber(GrigliaConfig &config, const QString &value)
{
    bool isNumber = false;
    config.*member = value.toInt(&isNumber);
    return isNumber ? Result<void>() : misuse("must be a whole number");
}

Result<void> readTransport(GrigliaConfig &config, const QString &value)
{
    const auto transport = fromName<Transport>(value.toLower());
    config.transport = transport.value_or(Transport::Auto);
    return transport ? Result<void>() : misuse("must be auto, docker or local");
}

using Config = GrigliaConfig;

constexpr auto kOptions = std::to_array<GrigliaOption>({
    {"agent", nullptr, nullptr, "The agent's key on the board", readText<&Config::agent>},
    {"repo", "GRIGLIA_WORKER_REPO", nullptr, "The application's folder (default: the current one)",
     readText<&Config::repository>},
    {"transport", "GRIGLIA_WORKER_TRANSPORT", "GRIGLIA_TRANSPORT", "auto, docker or local (default: auto)",
     readTransport},
    {"container", "GRIGLIA_WORKER_CONTAINER", "GRIGLIA_CONTAINER", "For docker (default: laravel-dev-app)",
     readText<&Config::container>},
    {"php", "GRIGLIA_WORKER_PHP", "GRIGLIA_PHP", "For local (default: php)", readText<&Config::php>},
    {"driver", "GRIGLIA_WORKER_DRIVER", nullptr, "codex, claude, custom, or any tool (default: the agent's key)",
     readText<&Config::driver>},
    {"interval", "GRIGLIA_WORKER_INTERVAL", nullptr, "Seconds between polls (default: 10, and fewer around a run)",
     readNumber<&Config::interval>},
    {"retry-delay", "GRIGLIA_WORKER_RETRY_DELAY", nullptr,
     "Seconds before a task left open is tried again (default: 30)", readNumber<&Config::retryDelay>},
    {"max-parallel", "GRIGLIA_WORKER_MAX_PARALLEL", nullptr, "Sessions at once when the board multitasks (default: 2)",
     readNumber<&Config::maxParallel>},
    {"model", "GRIGLIA_WORKER_MODEL", nullptr, "The model, unless the board names one", readText<&Config::model>},
    {"effort", "GRIGLIA_WORKER_EFFORT", nullptr, "The effort, unless the board names one", readText<&Config::effort>},
    {nullptr, "GRIGLIA_WORKER_COMMAND_JSON", nullptr, "The custom driver's argv", readCustomCommand},
});

} // namespace

Result<void> readCustomCommand(GrigliaConfig &config, const QString &value)
{
    config.command.clear();
    for (const QJsonArray words = QJsonDocument::fromJson(value.toUtf8()).array(); const QJsonValue word : words)
        config.command << word.toVariant().toString();
    return config.command.isEmpty() ? misuse(R"(must be a JSON array, such as ["agent-cli","--prompt","{prompt}"])")
                                    : Result<void>();
}

std::span<const GrigliaOption> grigliaOptions()
{
    return kOptions;
}

Result<GrigliaConfig> configOf(const WorkerStart &start)
{
    GrigliaConfig config;
    for (const GrigliaOption &option : kOptions) {
        QString source = fill("--%1", option.flag);
        QString value = start.flags.value(option.flag).trimmed();
        for (const char *variable : {option.variable, option.fallback}) {
            if (!value.isEmpty() || !variable)
                continue;
            value = start.environment.value(variable).trimmed();
            source = start.origins.contains(variable) ? fill("%1: %2", start.origins[variable], variable) : variable;
        }
        if (const auto read = value.isEmpty() ? Result<void>() : option.read(config, value); !read)
            return misuse("%1 %2, and is: %3", source, read.error(), headline(value, 80));
    }
    if (config.agent.isEmpty())
        return misuse("--agent is missing. Give the agent's key on the board, such as codex.");
    config.repository = QDir(start.folder).absoluteFilePath(start.environment.expandHome(config.repository));
    return config.checked();
}

Environment boardVariablesIn(const Environment &environment)
{
    Environment kept;
    for (const QString &name : environment.names()) {
        if (name == u"PATH" || name.startsWith(u"GRIGLIA_"))
            kept.set(name, environment.value(name));
    }
    return kept;
}

} // namespace hostler::setup
