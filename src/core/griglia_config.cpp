#include "core/griglia_config.h"

#include "core/setting_table.h"
#include "platform/files.h"

#include <QDir>
#include <QRegularExpression>

namespace hostler {

QString GrigliaConfig::programAt(const QString &nameOrPath) const
{
    return nameOrPath.contains(u'/') && !nameOrPath.startsWith(u'~') ? QDir(repository).absoluteFilePath(nameOrPath)
                                                                     : nameOrPath;
}

QString GrigliaConfig::fingerprint() const
{
    return fill("%1-%2", digestOf(repository, 12), agent);
}

QString GrigliaConfig::lockFile() const
{
    return fill("%1/griglia-agent-worker-%2.lock", QString::fromStdString(platform::sharedLockFolder()), fingerprint());
}

Result<GrigliaConfig> GrigliaConfig::checked() const
{
    static const QRegularExpression name(R"(\A[A-Za-z0-9_][A-Za-z0-9_.-]*\z)");
    constexpr qsizetype longestKey = 40;
    GrigliaConfig config = *this;
    config.repository = QFileInfo(repository).canonicalFilePath();
    if (QDir::isRelativePath(repository) || !QFileInfo(config.repository).isDir())
        return misuse("\"%1\" is not a folder. Give%2 the folder of the application.", repository,
                      forTerminal(" --repo"));
    if (!name.match(agent).hasMatch() || agent.size() > longestKey)
        return misuse("\"%1\" cannot be an agent's key. Use up to %2 letters, digits, dots, hyphens and underscores.",
                      agent, longestKey);
    if (transport != Transport::Local && !name.match(container).hasMatch())
        return misuse("\"%1\" is not the name of a container.", container);
    if (isCustom() && command.value(0).isEmpty())
        return misuse("The custom driver needs a command%1.",
                      forTerminal(": set GRIGLIA_WORKER_COMMAND_JSON to its argv"));
    // As the stock worker does.
    if (interval)
        config.interval = std::clamp(*interval, kShortestDelay, kLongestDelay);
    config.retryDelay = std::clamp(retryDelay, kShortestDelay, kLongestDelay);
    config.maxParallel = std::clamp(maxParallel, 1, kMostConcurrent);
    return config;
}

} // namespace hostler
