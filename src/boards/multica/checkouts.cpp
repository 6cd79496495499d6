#include "boards/multica/checkouts.h"

#include "boards/multica/briefing.h"
#include "core/files.h"
#include "platform/marked_processes.h"
#include "worksite/clones.h"

#include <QDir>

namespace hostler::multica {
namespace {

constexpr const char *kCheckoutVariable = "HOSTLER_CHECKOUT_ID";

Result<QStringList> checkOut(const CloneOrder &order, const Environment &environment, const std::stop_token &stop)
{
    const QString marker = digestOf(order.stagingFolder, 16);
    // Left by an engine that died in the middle of this checkout.
    if (QFile::exists(order.stagingFolder))
        platform::endMarkedProcesses(fill("%1=%2", kCheckoutVariable, marker).toStdString(), std::chrono::seconds(2),
                                     stop);
    HOSTLER_LET(git, Git::find(environment, stop));
    auto notices = checkOutClone(git.withVariable(kCheckoutVariable, marker), order);
    QDir().rmdir(order.stagingFolder);
    return notices;
}

/// A folder's name stays with the first repository that had it, however the board's list changes.
Result<QString> reserveName(const QString &worksite, const QString &url)
{
    const QString name = repositoryNameOf(url);
    const QString marker = fill("%1/origin-%2", worksite, name);
    const QByteArray digest = digestOf(url, 32).toLatin1();
    if (const auto holder = readFile(marker))
        return *holder == digest ? name : name + u'-' + digestOf(url, 6);
    HOSTLER_TRY(replaceFile(marker, digest));
    return name;
}

} // namespace

Checkouts::Checkouts(Site &site, const ClaimRecord &record)
    : m_site(site)
    , m_record(record)
{
}

Checkouts::~Checkouts()
{
    m_stop.request_stop();
}

void Checkouts::request(const QString &url, const QString &ref, const Listener &listener)
{
    const QString key = normalisedUrl(url);
    const auto [entry, isNew] = m_attempts.try_emplace(key);
    entry->second.listeners.push_back(listener);
    if (const auto result = entry->second.unheard)
        return end(key, *result);
    if (!isNew)
        return;
    // The list and the co-author setting may have changed since the claim. If the server is away, the claim's will do.
    const HttpCall call{.path = fill("/api/daemon/workspaces/%1/repos", encoded(m_site.board.workspaceId)),
                        .silenceLimit = std::chrono::seconds(3)};
    m_site.send(call, this, [this, key, ref](const HttpAnswer &answer) {
        if (answer.isOk())
            m_site.workspaceSettings = answer.json()[u"settings"].toObject();
        std::vector<Repository> listed = m_record.claim.repositories;
        std::ranges::move(fromJson<std::vector<Repository>>(answer.json()[u"repos"]).valueOr({}),
                          std::back_inserter(listed));
        begin(key, ref, listed);
    });
}

void Checkouts::begin(const QString &url, const QString &ref, const std::vector<Repository> &listed)
{
    const auto found =
        std::ranges::find(listed, url, [](const Repository &repository) { return normalisedUrl(repository.url); });
    if (found == listed.end())
        return end(
            url,
            misuse("%1 is not among the repositories of this workspace or project. Someone must add it on the board.",
                   url));
    if (const auto written = writeCoAuthor(m_site, m_record); !written)
        return end(url, written.error());
    const auto reserved = reserveName(m_record.worksite, url);
    if (!reserved)
        return end(url, reserved.error());
    const QString &name = *reserved;

    const Settings settings = m_site.settings();
    Environment environment = Site::environment();
    environment.merge(Network(settings, environment).variablesForAgents());
    const CloneOrder order{.profile = m_site.services.profile,
                           .url = found->url,
                           .ref = ref.isEmpty() ? found->ref : ref,
                           .branch = m_record.branch(),
                           .clonesFolder = clonesFolderIn(settings.workspacesFolder(environment)),
                           .stagingFolder = fill("%1/staging-%2", m_record.worksite, name),
                           .target = m_record.checkoutsFolder() + u'/' + name,
                           .commitMessageHook = coAuthorHook(),
                           .silenceLimit = settings.fetchTimeout};
    m_site.services.workers.run(
        this, [order, environment, stop = m_stop.get_token()] { return checkOut(order, environment, stop); },
        [this, url, order](const Result<QStringList> &notices) {
            end(url, notices ? Result<CheckedOut>({order.target, order.branch, *notices}) : notices.error());
        });
}

void Checkouts::end(const QString &url, const Result<CheckedOut> &result)
{
    Attempt &attempt = m_attempts[url];
    bool wasHeard = false;
    for (const Listener &listener : std::exchange(attempt.listeners, {}))
        wasHeard |= listener(result);
    if (wasHeard)
        m_attempts.erase(url);
    else
        attempt.unheard = result;
}

} // namespace hostler::multica
