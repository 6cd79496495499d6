#include "setup/stock_daemon.h"

#include "core/files.h"
#include "core/setting_changes.h"
#include "platform/this_process.h"
#include "setup/server_address.h"

#include <QDirIterator>
#include <QJsonDocument>

namespace hostler::setup {

std::vector<StockDaemon> StockDaemon::findAll(const Profile &profile, const Environment &environment,
                                              std::optional<Brand> brand)
{
    std::vector<StockDaemon> all;
    for (const auto &candidate : namesOf(Brand{})) {
        StockDaemon stock{.brand = candidate.value, .folder = fill("%1/.%2", environment.home(), candidate.name)};
        stock.daemonId = environment.value(variableOf(stock.brand, "DAEMON_ID"));
        if (stock.daemonId.isEmpty())
            stock.daemonId = QString::fromUtf8(readFile(stock.folder + "/daemon.id").valueOr({})).trimmed();
        if (stock.daemonId.isEmpty() || brand.value_or(stock.brand) != stock.brand)
            continue;
        const QString named = fill("%1/profiles/%2/config.json", stock.folder, profile.name());
        const QJsonDocument config =
            QJsonDocument::fromJson(readFile(QFile::exists(named) ? named : stock.folder + "/config.json").valueOr({}));
        stock.server = config[u"server_url"].toString();
        stock.token = config[u"token"].toString();
        stock.workspaceId = config[u"workspace_id"].toString();
        // Not its workspaces_root: the stock daemon's clean-up owns that folder.
        for (const auto &[theirs, ours] : {std::pair("device_name", "device_name"),
                                           {"runtime_name", "runtime_name"},
                                           {"max_concurrent_tasks", "max_concurrent"},
                                           {"agent_timeout", "run_timeout"}}) {
            if (const QString value = config[QLatin1StringView(theirs)].toVariant().toString(); !value.isEmpty())
                stock.settings.insert(ours, value);
        }
        all.push_back(stock);
    }
    return all;
}

bool StockDaemon::serves(const QString &otherServer) const
{
    return normalisedServer(server).valueOr({}) == otherServer;
}

void StockDaemon::handOver(NewBoard &request) const
{
    request.brand = brand;
    request.daemonId = daemonId;
    request.token = serves(request.server) ? token : QString();
    request.workspace = request.workspace.isEmpty() ? workspaceId : request.workspace;
}

QStringList StockDaemon::copySettings(const Profile &profile, const Settings &current) const
{
    QStringList report;
    for (const auto &[key, value] : settings.asKeyValueRange()) {
        if (current.sources.contains(key))
            continue;
        const auto set = changeSetting(profile, key, value);
        report << (set ? fill("Took over the setting %1 = %2", key, value)
                       : "Left a setting behind: " + set.error().message);
    }
    return report;
}

Result<void> StockDaemon::checkIsStopped() const
{
    QStringList files{folder + "/daemon.pid"};
    for (QDirIterator file(folder + "/profiles", {"daemon.pid"}, QDir::Files, QDirIterator::Subdirectories);
         file.hasNext();)
        files << file.next();
    for (const QString &file : std::as_const(files)) {
        const qint64 pid = readFile(file).valueOr({}).trimmed().toLongLong();
        // The file outlasts a crash, and another program may have the number since.
        if (pid > 0 && platform::programNameOf(pid).starts_with(nameOf(brand).toStdString()))
            return failure("The stock daemon is running (process %1), and two workers must not share an id. Stop it "
                           "first, and turn its autostart off: %2 daemon stop",
                           pid, nameOf(brand));
    }
    return {};
}

} // namespace hostler::setup
