#include "tools/discovery.h"

#include "core/process.h"
#include "tools/models.h"
#include "tools/sign_in.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace hostler {
namespace {

QString fingerprintOf(const InstalledTool &installed)
{
    // npm gives a package's files a fixed time of change, so the time of their metadata counts too.
    const QFileInfo file(QFileInfo(installed.program).canonicalFilePath());
    return fill("%1 %2 %3 %4", file.filePath(), file.size(), file.metadataChangeTime().toMSecsSinceEpoch(),
                credentialsDigest(installed));
}

ToolFacts ask(const InstalledTool &installed, const std::stop_token &stop)
{
    static const QRegularExpression number(R"(\d+\.\d+[\w.+-]{0,40})");
    const auto answer = runProcess({.program = installed.program,
                                    .arguments = installed.firstArguments + QStringList("--version"),
                                    .folder = installed.environment.home(),
                                    .environment = installed.environment,
                                    .timeout = std::chrono::seconds(10),
                                    .stop = stop});
    return {.version = answer ? number.match(QString::fromUtf8(answer->output)).captured() : QString(),
            .signedIn = hasCredential(installed, stop)};
}

} // namespace

Discovery::Discovery(Workers &workers)
    : m_workers(workers)
{
}

Discovery::~Discovery()
{
    m_stop.request_stop();
}

std::optional<ToolFacts> Discovery::factsOf(const InstalledTool &installed)
{
    // Nothing says what an arbitrary command would do with --version.
    if (installed.tool.dialect == DialectKind::Plain)
        return ToolFacts();
    const QStringList command = QStringList(installed.program) + installed.firstArguments;
    const QString fingerprint = fingerprintOf(installed);
    Entry &entry = m_entries[command];
    if (std::exchange(entry.fingerprint, fingerprint) != fingerprint) {
        ++entry.questions;
        m_workers.run(
            this, [installed, stop = m_stop.get_token()] { return ask(installed, stop); },
            [this, command](const ToolFacts &facts) {
                m_entries[command].facts = facts;
                --m_entries[command].questions;
                emit learned();
            });
    }
    return entry.facts;
}

void Discovery::listModels(const InstalledTool &installed, const Done<std::vector<Model>> &done)
{
    m_workers.run(this, [installed, stop = m_stop.get_token()] { return hostler::listModels(installed, stop); }, done);
}

std::vector<ToolStatus> Discovery::withFacts(std::vector<ToolStatus> statuses) const
{
    for (ToolStatus &status : statuses) {
        const auto found = m_entries.find({status.path.value_or(QString())});
        const ToolFacts facts = found == m_entries.end() ? ToolFacts() : found->second.facts.value_or(ToolFacts());
        status.version = facts.version;
        status.signedIn = facts.signedIn;
        status.isBeingAsked = found != m_entries.end() && found->second.questions > 0;
    }
    return statuses;
}

} // namespace hostler
