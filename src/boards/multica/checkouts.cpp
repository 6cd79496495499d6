#include "boards/multica/checkouts.h"

#include "boards/multica/briefing.h"
#include "core/files.h"
#include "platform/confinement.h"
#include "platform/marked_processes.h"
#include "worksite/clone_checkout.h"
#include "worksite/room.h"

#include <QDir>

namespace hostler::multica {
namespace {

constexpr const char *kCheckoutVariable = "HOSTLER_CHECKOUT_ID";

Result<Git> gitForCheckout(const CloneOrder &order, const Environment &environment, const std::stop_token &stop)
{
    const QString marker = digestOf(order.stagingFolder, 16);
    // Left by an engine that died in the middle of this checkout.
    if (QFile::exists(order.stagingFolder) && !isPrepared(order))
        platform::endMarkedProcesses(fill("%1=%2", kCheckoutVariable, marker).toStdString(), std::chrono::seconds(2),
                                     stop);
    HOSTLER_LET(git, Git::find(environment, stop));
    return git.withVariable(kCheckoutVariable, marker);
}

/// Of many repositories, those that this machine has checked out last.
std::vector<Repository> likeliestOf(std::vector<Repository> listed, const QString &clonesFolder)
{
    constexpr std::size_t most = 2;
    // The one that the agent asks for first is to get the plain name.
    std::erase_if(listed, [all = listed](const Repository &repository) {
        return std::ranges::count(all, repositoryNameOf(repository.url),
                                  [](const Repository &each) { return repositoryNameOf(each.url); })
               > 1;
    });
    if (listed.size() <= most)
        return listed;
    QMap<QString, QDateTime> lastUses;
    for (const Repository &repository : listed)
        lastUses.insert(repository.url, lastUseOfClone(clonesFolder + u'/' + cloneNameOf(repository.url)));
    std::erase_if(listed, [&](const Repository &repository) { return !lastUses[repository.url].isValid(); });
    std::ranges::sort(listed, std::greater(), [&](const Repository &repository) { return lastUses[repository.url]; });
    listed.resize(std::min(listed.size(), most));
    return listed;
}

QString keyOf(const RepositoryCall &call)
{
    return fill("%1 %2 %3", int(call.verb), call.verb == RepositoryCall::Verb::Push ? call.pack : QString(),
                normalisedUrl(call.url));
}

/// Sends the room's own git to our remote helper for this address.
Result<void> routeThroughHelper(const Room &room, const QString &url)
{
    const QByteArray route = gitSetting(fill("url.hostler::%1.insteadOf", url), url);
    HOSTLER_LET(settings, readFile(room.gitConfig()));
    return settings.contains(route) ? Result<void>() : replaceFile(room.gitConfig(), settings + route);
}

Result<CheckedOut> carryOut(const RepositoryCall &call, const CloneOrder &order, const Room &room,
                            const Environment &environment, const std::stop_token &stop)
{
    constexpr std::size_t largestPack = 1024UL * 1024 * 1024;
    if (call.verb == RepositoryCall::Verb::Prepare) {
        HOSTLER_LET(git, gitForCheckout(order, environment, stop));
        HOSTLER_TRY(prepareCheckout(git, order));
        return CheckedOut();
    }
    if (call.verb == RepositoryCall::Verb::Checkout) {
        HOSTLER_LET(git, gitForCheckout(order, environment, stop));
        HOSTLER_LET(notices, checkOutClone(git, order));
        return CheckedOut{order.target, order.branch, notices};
    }
    HOSTLER_LET(git, Git::find(environment, stop));
    const QString mirror = room.remotes() + u'/' + cloneNameOf(order.url);
    if (call.verb == RepositoryCall::Verb::Fetch) {
        HOSTLER_TRY(updateMirror(git, order, mirror));
    } else if (const auto pack =
                   platform::readBeneath(room.temporary().toStdString(), call.pack.toStdString(), largestPack)) {
        HOSTLER_TRY(pushThroughMirror(git, order, mirror, QByteArray::fromRawData(pack->data(), std::ssize(*pack)),
                                      call.isForced ? Push::Forced : Push::FastForward));
    } else {
        return misuse("The objects to push are missing, or take over 1 GiB.");
    }
    return CheckedOut{mirror, order.branch};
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

void Checkouts::prepare()
{
    const Claim &claim = m_record.claim;
    // Other tasks seldom want the code.
    if (claim.repositories.empty() || claim.issueId.isEmpty() || claim.isLeader || !m_record.localDirectory.isEmpty())
        return;
    const QString clones = clonesFolderIn(m_site.settings().workspacesFolder(Site::environment()));
    for (const Repository &repository : likeliestOf(claim.repositories, clones))
        request({.verb = RepositoryCall::Verb::Prepare, .url = repository.url}, [](const auto &) { return true; });
}

void Checkouts::dropPrepared()
{
    m_stop.request_stop();
    m_site.services.workers.run([worksite = QDir(m_record.worksite)] {
        for (const QString &name : worksite.entryList({"staging-*"}, QDir::Dirs | QDir::NoSymLinks))
            std::ignore = dropPreparedCheckout(worksite.filePath(name)); // Or the clean-up does.
    });
}

void Checkouts::request(const RepositoryCall &call, const Listener &listener)
{
    using enum RepositoryCall::Verb;
    const bool isPush = call.verb == Push;
    if ((isPush || call.verb == Fetch) && !m_record.isConfined) {
        listener(misuse("Only a confined run fetches and pushes through Hostler."));
        return;
    }
    const QString key = keyOf(call);
    // A push holds its objects in memory. One that has to wait asks again.
    if (isPush && !m_attempts.contains(key) && !m_pushing.isEmpty())
        return;
    if (isPush && !m_attempts.contains(key))
        m_pushing = key;
    const auto [entry, isNew] = m_attempts.try_emplace(key);
    entry->second.listeners.push_back(listener);
    if (const auto result = entry->second.unheard)
        return end(key, *result);
    if (!isNew)
        return;
    const auto preparation = m_attempts.find(keyOf({.verb = Prepare, .url = call.url}));
    if (call.verb != Checkout || preparation == m_attempts.end())
        return askForList(key, call);
    preparation->second.listeners.emplace_back([this, key, call](const Result<CheckedOut> &prepared) {
        // A silent remote must not be waited for twice.
        prepared || !call.ref.isEmpty() ? askForList(key, call) : end(key, prepared);
        return true;
    });
}

void Checkouts::askForList(const QString &key, const RepositoryCall &call)
{
    // The list and the co-author setting may have changed since the claim. If the server is away, the claim's will do.
    const HttpCall list{.path = fill("/api/daemon/workspaces/%1/repos", encoded(m_site.board.workspaceId)),
                        .silenceLimit = std::chrono::seconds(3)};
    m_site.send(list, this, [this, key, call](const HttpAnswer &answer) {
        if (answer.isOk()) {
            m_site.workspaceSettings = answer.json()[u"settings"].toObject();
            m_ofWorkspace = fromJson<std::vector<Repository>>(answer.json()[u"repos"]).valueOr({});
        }
        begin(key, call);
    });
}

void Checkouts::begin(const QString &key, const RepositoryCall &call)
{
    const QString url = normalisedUrl(call.url);
    const auto urlOf = [](const Repository &repository) { return normalisedUrl(repository.url); };
    std::vector<Repository> listed = m_record.claim.repositories;
    std::ranges::copy(m_ofWorkspace, std::back_inserter(listed));
    const auto found = std::ranges::find(listed, url, urlOf);
    if (found == listed.end())
        return end(
            key,
            misuse("%1 is not among the repositories of this workspace or project. Someone must add it on the board.",
                   url));
    const Room room = Room::in(m_record.worksite);
    const bool isAsked = call.verb != RepositoryCall::Verb::Prepare;
    if (const auto routed = m_record.isConfined && isAsked ? routeThroughHelper(room, found->url) : Result<void>();
        !routed)
        return end(key, routed.error());
    if (const auto written = writeCoAuthor(m_site, m_record); !written)
        return end(key, written.error());
    const auto reserved = reserveName(m_record.worksite, url);
    if (!reserved)
        return end(key, reserved.error());
    const QString &name = *reserved;

    const Settings settings = m_site.settings();
    Environment environment = Site::environment();
    environment.merge(Network(settings, environment).variablesForAgents());
    const CloneOrder order{.profile = m_site.services.profile,
                           .url = found->url,
                           .ref = call.ref.isEmpty() ? found->ref : call.ref,
                           .branch = m_record.branch(),
                           .clonesFolder = clonesFolderIn(settings.workspacesFolder(environment)),
                           .stagingFolder = fill("%1/staging-%2", m_record.worksite, name),
                           .target = m_record.checkoutsFolder() + u'/' + name,
                           .silenceLimit = settings.fetchTimeout,
                           .isConfined = m_record.isConfined,
                           // Any member can give a project any repository. Only admins list the workspace's.
                           .mayUseCredentials =
                               !m_record.isConfined || std::ranges::count(m_ofWorkspace, url, urlOf) > 0};
    m_site.services.workers.run(
        this, [=, stop = m_stop.get_token()] { return carryOut(call, order, room, environment, stop); },
        std::bind_front(&Checkouts::end, this, key));
}

void Checkouts::end(const QString &key, const Result<CheckedOut> &result)
{
    Attempt &attempt = m_attempts[key];
    if (m_pushing == key)
        m_pushing.clear();
    bool wasHeard = false;
    for (const Listener &listener : std::exchange(attempt.listeners, {}))
        wasHeard |= listener(result);
    if (wasHeard)
        m_attempts.erase(key);
    else
        attempt.unheard = result;
}

} // namespace hostler::multica
