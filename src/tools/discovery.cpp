#include "tools/discovery.h"

#include "tools/inquiry.h"
#include "tools/sign_in.h"

#include <QFileInfo>

namespace hostler {
namespace {

QString fingerprintOf(const InstalledTool &installed)
{
    // npm gives a package's files a fixed time of change, so the time of their metadata counts too.
    const QFileInfo file(QFileInfo(installed.program).canonicalFilePath());
    return fill("%1 %2 %3 %4", file.filePath(), file.size(), file.metadataChangeTime().toMSecsSinceEpoch(),
                credentialsDigest(installed));
}

} // namespace

Discovery::Discovery(const Profile &profile, LiveSettings &settings, Workers &workers)
    : m_settings(settings)
    , m_workers(workers)
    , m_shellPath(profile, settings, workers)
{
    m_routine.setTimerType(Qt::VeryCoarseTimer);
    m_routine.callOnTimeout(this, &Discovery::lookAgain);
}

Discovery::~Discovery()
{
    m_stop.request_stop();
}

void Discovery::start()
{
    m_shellPath.refresh();
    m_routine.start(std::chrono::seconds(30));
}

void Discovery::lookAgain()
{
    m_shellPath.refresh();
    const auto settings = m_settings.forEngine();
    if (!settings)
        return;
    std::map<ToolKey, QStringList> found;
    for (const InstalledTool &installed : installedTools(*settings, Environment::current())) {
        found[installed.tool.key] = installed.command();
        factsOf(installed);
    }
    if (std::exchange(m_found, found) != found)
        emit learned();
}

std::optional<ToolFacts> Discovery::factsOf(const InstalledTool &installed)
{
    // Nothing says what an arbitrary command would do with --version.
    if (installed.tool.isTemplate())
        return ToolFacts();
    const std::pair key(installed.tool.key, installed.command());
    const QString fingerprint = fingerprintOf(installed);
    Entry &entry = m_entries[key];
    if (std::exchange(entry.fingerprint, fingerprint) != fingerprint) {
        ++entry.questions;
        const auto ask = [installed, stop = m_stop.get_token()] {
            return ToolFacts{.version = versionOf(installed, stop), .signedIn = hasCredential(installed, stop)};
        };
        m_workers.run(this, ask, [this, key](const ToolFacts &facts) {
            m_entries[key].facts = facts;
            --m_entries[key].questions;
            emit learned();
        });
    }
    return entry.facts;
}

void Discovery::listModels(const InstalledTool &installed, const Done<std::vector<Model>> &done)
{
    m_workers.run(this, [installed, stop = m_stop.get_token()] { return hostler::listModels(installed, stop); }, done);
}

std::vector<ToolStatus> Discovery::statuses(const Settings &settings) const
{
    const Environment environment = Environment::current();
    std::vector<ToolStatus> statuses;
    for (const Tool &tool : knownTools(settings)) {
        const auto installed = locate(tool, settings, environment);
        ToolStatus &status = statuses.emplace_back(
            ToolStatus{.key = tool.key,
                       .name = tool.name,
                       .path = installed ? std::optional(installed->program) : std::nullopt,
                       .install = tool.install,
                       .signIn = tool.signIn.command,
                       .isBuiltIn = tool.isBuiltIn,
                       .isInUse = installed || tool.isSuggested || settings.tools.contains(tool.key)});
        const auto known = installed ? m_entries.find({tool.key, installed->command()}) : m_entries.end();
        if (known == m_entries.end())
            continue;
        const ToolFacts facts = known->second.facts.value_or(ToolFacts());
        status.version = facts.version;
        status.signedIn = facts.signedIn;
        status.isBeingAsked = known->second.questions > 0;
    }
    return statuses;
}

} // namespace hostler
