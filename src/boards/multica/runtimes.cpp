#include "boards/multica/runtimes.h"

#include "core/json.h"
#include "core/log.h"
#include "core/version.h"

namespace hostler::multica {
namespace {

/// The server gates features on the first three numbers, so they name the stock version whose features we have.
QString compatibleVersion()
{
    return fill("0.4.32 (hostler %1)", version());
}

} // namespace

Runtimes::Runtimes(Site &site)
    : m_site(site)
{
}

const Runtime *Runtimes::find(const QString &id) const
{
    const auto found = std::ranges::find(m_runtimes, id, [](const Runtime &runtime) { return runtime.view.id; });
    return found == m_runtimes.end() ? nullptr : &*found;
}

void Runtimes::noteAck(const QString &id)
{
    for (Runtime &runtime : m_runtimes) {
        if (runtime.view.id == id)
            runtime.view.lastSeen = QDateTime::currentDateTimeUtc();
    }
}

void Runtimes::sync(const std::function<void(const HttpAnswer &)> &done)
{
    m_site.get(fill("/api/daemon/workspaces/%1/runtime-profiles", encoded(m_site.board.workspaceId)), this,
               [this, done](const HttpAnswer &answer) {
                   if (!answer.isOk())
                       return done(answer);
                   // The members first, so that a request about a new profile can name who made it.
                   m_site.refreshMembers(this, [this, done, listed = answer.json()[u"runtime_profiles"]] {
                       m_profiles = fromJson<std::vector<RuntimeProfile>>(listed).valueOr({});
                       std::erase_if(m_askers, [this](const auto &asker) {
                           return std::ranges::none_of(m_profiles, [&](const RuntimeProfile &profile) {
                               return requestFor(profile).subject == asker.first;
                           });
                       });
                       registerOffer(done);
                   });
               });
}

bool Runtimes::areStale()
{
    const Offer now = offer();
    return now.isComplete && now.body != m_registered.body;
}

OwnerRequest Runtimes::requestFor(const RuntimeProfile &profile) const
{
    const QString line = QString::fromUtf8(
        QJsonDocument(QJsonArray::fromStringList(profile.commandLine())).toJson(QJsonDocument::Compact));
    const QString who = profile.createdBy == m_site.account.userId ? QString("It has been edited since you made it")
                                                                   : m_site.nameOfUser(profile.createdBy) + " made it";
    return {
        .board = m_site.board.id,
        .kind = RequestKind::Command,
        .subject = line,
        .summary = fill("The custom runtime \"%1\" wants to run %2 here. %3.", headline(profile.name, 60), line, who),
        .consequence = "The command would run as you, at once for its version and then for each of its tasks. Without "
                       "\"always\", you are asked again when the engine restarts.",
        .name = headline(profile.name, 60),
        .person = profile.createdBy == m_site.account.userId ? QString() : m_site.nameOfUser(profile.createdBy)};
}

Result<void> Runtimes::trust(const RuntimeProfile &profile)
{
    OwnerRequest request = requestFor(profile);
    request.summary = fill("Your custom runtime \"%1\" runs %2.", headline(profile.name, 60), request.subject);
    m_askers.erase(request.subject);
    return m_site.services.requests.remember(request, Answer::Allowed);
}

Result<InstalledTool> Runtimes::admit(const RuntimeProfile &profile, const Settings &settings)
{
    if (toolNamed(settings, profile.family).dialect == DialectKind::Plain)
        return failure("Hostler does not speak the protocol of \"%1\".", profile.family);
    HOSTLER_LET(installed, findToolAs(settings, profile.family, profile.commandLine(), Site::environment()));
    const OwnerRequest request = requestFor(profile);
    std::optional<Answer> answer = m_site.services.requests.standingAnswer(request);
    if (!answer && m_answeredOnce.contains(request.subject))
        answer = m_answeredOnce[request.subject];
    // The server names who made a profile, but not who edited it.
    if (!answer && profile.createdBy == m_site.account.userId && profile.updatedAt == profile.createdAt
        && trust(profile))
        answer = Answer::Allowed;
    if (answer == Answer::Allowed)
        return installed;
    if (answer)
        return failure("%1 does not allow this command on %2.", m_site.account.userName, settings.deviceName);
    auto &asker = m_askers[request.subject];
    if (!asker)
        asker = std::make_unique<QObject>();
    m_site.services.requests.raise(request, asker.get(), [this, request](Answer given) {
        if (!m_site.services.requests.standingAnswer(request))
            m_answeredOnce[request.subject] = given;
        emit syncWanted();
    });
    return failure("Waiting for %1 to allow this command on %2.", m_site.account.userName, settings.deviceName);
}

Runtimes::Offer Runtimes::offer()
{
    // Broken settings must not take the runtimes away.
    const auto loaded = m_site.services.settings.forEngine();
    if (!loaded && !m_registered.body.isEmpty())
        return m_registered;
    const Settings settings = loaded.valueOr({});
    Offer offer;
    QJsonArray runtimes;
    QJsonArray failed;
    const auto add = [&](const InstalledTool &installed, const QString &name, const QString &profileId) {
        const auto facts = m_site.services.discovery.factsOf(installed);
        offer.isComplete &= facts.has_value();
        runtimes.append(QJsonObject{{"name", name},
                                    {"type", installed.tool.key.text},
                                    {"version", facts.value_or(ToolFacts()).version},
                                    {"status", "online"},
                                    {"profile_id", profileId}});
    };
    for (const InstalledTool &installed : installedTools(settings, Site::environment()))
        add(installed, fill("%1: %2 (%3)", settings.runtimeName, installed.tool.name, settings.deviceName), {});
    for (const RuntimeProfile &profile : m_profiles) {
        if (const auto installed = admit(profile, settings)) {
            add(*installed, fill("%1 (%2)", profile.name, settings.deviceName), profile.id);
            offer.commands[profile.id] = profile.commandLine();
        } else {
            failed.append(QJsonObject{
                {"profile_id", profile.id}, {"command_name", profile.command}, {"reason", installed.error().message}});
        }
    }
    offer.body = {{"workspace_id", m_site.board.workspaceId},
                  {"daemon_id", m_site.account.daemonId},
                  {"device_name", settings.deviceName},
                  {"cli_version", compatibleVersion()},
                  {"runtimes", runtimes},
                  {"failed_profiles", failed}};
    return offer;
}

void Runtimes::registerOffer(const std::function<void(const HttpAnswer &)> &done)
{
    const Offer now = offer();
    if (!now.isComplete) {
        connect(
            &m_site.services.discovery, &Discovery::learned, this, [this, done] { registerOffer(done); },
            Qt::SingleShotConnection);
        return;
    }
    if (now.body[u"runtimes"].toArray().isEmpty() && now.body[u"failed_profiles"].toArray().isEmpty()) {
        adopt({}, now);
        return done({.status = 200});
    }
    m_site.post("/api/daemon/register", now.body, this, [this, now, done](const HttpAnswer &answer) {
        if (answer.isOk())
            adopt(answer.json(), now);
        done(answer);
    });
}

void Runtimes::adopt(const QJsonValue &answer, const Offer &sent)
{
    const std::vector<Runtime> before = std::exchange(m_runtimes, {});
    for (const QJsonArray listed = answer[u"runtimes"].toArray(); const QJsonValue row : listed) {
        Runtime runtime{.view = viewOf(m_site, row)};
        runtime.view.lastSeen = QDateTime::currentDateTimeUtc();
        if (const QString profile = row[u"profile_id"].toString(); !profile.isEmpty()) {
            if (!sent.commands.contains(profile))
                continue;
            runtime.command = sent.commands.at(profile);
        }
        m_runtimes.push_back(runtime);
    }
    if (std::exchange(m_registered, sent).body != sent.body)
        logInfo("board", "%1: registered %2", m_site.board.id, counted(std::ssize(m_runtimes), "runtime"));
    m_site.workspaceSettings = answer[u"settings"].toObject();

    QJsonArray gone;
    for (const Runtime &runtime : before) {
        if (!find(runtime.view.id))
            gone.append(runtime.view.id);
    }
    if (!gone.isEmpty())
        m_site.post("/api/daemon/deregister", {{"runtime_ids", gone}}, this, [](const HttpAnswer &) {});
}

RuntimeView viewOf(const Site &site, const QJsonValue &row)
{
    const QDateTime seen = QDateTime::fromString(row[u"last_seen_at"].toString(), Qt::ISODate);
    const bool isRecent = seen.isValid() && healthSince(seen, QDateTime::currentDateTimeUtc()) != Health::Disconnected;
    const QString problem = headline(row[u"metadata"][u"runtime_profile_failure_reason"].toString(), 300);
    const QString customName = row[u"custom_name"].toString();
    return {.id = row[u"id"].toString(),
            .board = site.board.id,
            .name = customName.isEmpty() ? row[u"name"].toString() : customName,
            .tool = {row[u"provider"].toString()},
            .version = row[u"metadata"][u"version"].toString(),
            .machine = row[u"device_info"].toString().section(" · ", 0, 0),
            .owner = site.nameOfUser(row[u"owner_id"].toString()),
            .health = row[u"status"] == "online"      ? Health::Connected
                      : isRecent && problem.isEmpty() ? Health::Lost
                                                      : Health::Disconnected,
            .visibility = row[u"visibility"] == "public" ? Visibility::Public : Visibility::Private,
            .lastSeen = seen.isValid() ? std::optional(seen) : std::nullopt,
            .isHere = row[u"daemon_id"] == site.account.daemonId,
            .isMine = row[u"owner_id"] == site.account.userId,
            .problem = problem};
}

} // namespace hostler::multica
