#include "boards/multica/admission.h"

#include "boards/multica/briefing.h"
#include "boards/multica/guest_rules.h"
#include "boards/multica/skills.h"
#include "confinement/sandbox.h"
#include "core/files.h"
#include "worksite/marker.h"
#include "worksite/repository.h"

#include <QDir>
#include <QRandomGenerator>
#include <QTimer>

namespace hostler::multica {
namespace {

QString askerOf(const Claim &claim)
{
    return claim.attribution.originator.value_or(claim.attribution.initiator.value_or(Identified())).id;
}

/// In the form of a task's token, which the stock CLI insists on.
QString newGuestToken()
{
    std::array<quint32, 5> random{};
    QRandomGenerator::system()->generate(random.begin(), random.end());
    return "mat_"
           + QString::fromLatin1(QByteArray(reinterpret_cast<const char *>(random.data()), sizeof(random)).toHex());
}

Result<QString> checkedDirectory(const QString &path, const Profile &profile)
{
    const QString real = resolvedPath(path);
    if (QDir::isRelativePath(path) || !QFileInfo(real).isDir() || !QFileInfo(real).isWritable())
        return failure("The project's local directory %1 must be the absolute path of a folder that can be written.",
                       path);
    const QString home = resolvedPath(Site::environment().home());
    const QString ours = resolvedPath(profile.home());
    if (real.count(u'/') < 2 || real == home || real == ours || isInside(home, real) || isInside(ours, real)
        || isInside(real, ours))
        return failure(
            "The project's local directory %1 is a system folder, or holds the home folder or Hostler's own.", path);
    return real;
}

} // namespace

Admission::Admission(Site &site, ClaimRecord &record, TaskId task)
    : m_site(site)
    , m_record(record)
    , m_task(std::move(task))
{
}

void Admission::advance()
{
    for (const auto step : {&Admission::identify, &Admission::checkGuest, &Admission::checkDirectory,
                            &Admission::fetchSkills, &Admission::settlePlace}) {
        const Passed passed = (this->*step)();
        if (!passed)
            return fail(passed.error());
        if (!*passed)
            return;
    }
    emit admitted();
}

void Admission::fail(const Error &error)
{
    if (blamesFullDisk(error))
        return QTimer::singleShot(m_backoff.next(), this, &Admission::advance);
    emit refused(m_isDenied ? Ending::Denied : Ending::NeverStarted, error.message);
}

void Admission::ask(const HttpCall &call, const std::function<Result<void>(const HttpAnswer &)> &take)
{
    m_site.send(call, this, [this, take](const HttpAnswer &answer) {
        if (!answer.isOk() && !answer.isRefusal())
            return QTimer::singleShot(m_backoff.next(answer.retryAfter()), this, &Admission::advance);
        if (const auto taken = answer.isOk() ? take(answer) : answer.error(); !taken)
            fail(taken.error());
    });
}

Admission::Passed Admission::identify()
{
    const Claim &claim = m_record.claim;
    if (!m_site.agentOwners.contains(claim.agent.id)) {
        // With the task's token: ours may not read another member's private agent.
        ask({.path = "/api/agents/" + encoded(claim.agent.id),
             .headers = {{"Authorization", "Bearer " + claim.token.toUtf8()}}},
            [this](const HttpAnswer &answer) {
                m_site.agentOwners.insert(m_record.claim.agent.id, answer.json()[u"owner_id"].toString());
                advance();
                return Result<void>();
            });
        return false;
    }
    const QString cause = askerOf(claim);
    const bool knowsAll = m_site.members.contains(m_site.agentOwners[claim.agent.id])
                          && (cause.isEmpty() || m_site.members.contains(cause));
    if (!knowsAll && !std::exchange(m_membersAreFresh, true)) {
        m_site.refreshMembers(this, [this] { advance(); });
        return false;
    }
    const QString askedBy = !cause.isEmpty()                ? m_site.nameOfUser(cause)
                            : claim.initiatorName.isEmpty() ? QString("the board")
                                                            : headline(claim.initiatorName, 120);
    HOSTLER_TRY(m_site.services.store.changeTask(m_task, [&](Task &task) { task.askedBy = askedBy; }));
    return true;
}

Admission::Passed Admission::consult(OwnerRequest request, const QString &what)
{
    Requests &requests = m_site.services.requests;
    request.board = m_site.board.id;
    request.task = m_task;
    const QString kind = nameOf(request.kind);
    const auto standing = requests.standingAnswer(request);
    if (standing == Answer::Allowed || m_record.allowedOnce.contains(kind))
        return true;
    m_isDenied |= standing == Answer::Denied;
    if (m_isDenied)
        return failure("The machine's owner does not allow %1.", what);
    m_waitsForOwner = true;
    const RequestId id = requests.raise(request, this, [this, kind](Answer answer) {
        m_waitsForOwner = false;
        m_isDenied = answer == Answer::Denied;
        if (!m_isDenied) {
            m_record.allowedOnce << kind;
            emit recordChanged();
        }
        advance();
    });
    emit waiting(fill("It waits for your answer: %1", m_site.services.profile.command("request allow " + id.text)),
                 fill("Waiting for %1 to allow %2", m_site.account.userName, what));
    return false;
}

std::optional<bool> Admission::canConfine()
{
    // In the user's own folder it could plant what the user later runs.
    const auto resource = localResource().valueOr({});
    if (resource && resource->ref[u"execution_mode"] != "worktree")
        return false;
    if (!m_canConfine) {
        m_site.services.workers.run(
            this, [] { return bool(findSandbox(Site::environment())); },
            [this](bool isThere) {
                m_canConfine = isThere;
                advance();
            });
    }
    return m_canConfine;
}

Admission::Passed Admission::checkGuest()
{
    using enum GuestPolicy;
    const QString &me = m_site.account.userId;
    const QString owner = m_site.agentOwners.value(m_record.claim.agent.id);
    const QString asker = askerOf(m_record.claim);
    const QString person = owner.isEmpty() ? "agent " + m_record.claim.agent.id : owner;
    const auto settings = m_site.services.settings.forEngine();
    const GuestPolicy ofOwnRuns = !settings || settings->confines ? Confine : Trust;
    GuestPolicy ofAgent = owner == me ? ofOwnRuns : policyFor(m_site, person, GuestScope::TheirAgents);
    GuestPolicy ofAsker =
        asker.isEmpty() || asker == me || asker == owner ? Trust : policyFor(m_site, asker, GuestScope::MyAgents);
    const bool isGuest = owner != me || ofAgent != Trust || ofAsker != Trust;
    // Once it has a worksite, a rule that changes can only refuse it.
    if (m_record.worksite.isEmpty()) {
        const std::optional<bool> isPossible = ofAgent == Confine || ofAsker == Confine ? canConfine() : false;
        if (!isPossible)
            return false;
        m_record.isConfined = *isPossible;
    }
    if (ofAgent == Refuse || ofAsker == Refuse)
        ofAgent = ofAsker = Refuse;
    HOSTLER_LET(agentMayRun, checkPolicy(person, GuestScope::TheirAgents, ofAgent));
    if (!agentMayRun)
        return false;
    if (isGuest && m_record.guestToken.isEmpty())
        m_record.guestToken = newGuestToken();
    return checkPolicy(asker, GuestScope::MyAgents, ofAsker);
}

Admission::Passed Admission::checkPolicy(const QString &person, GuestScope scope, GuestPolicy policy)
{
    if (policy == GuestPolicy::Trust || (policy == GuestPolicy::Confine && m_record.isConfined))
        return true;
    const bool isOwnAgent = m_site.agentOwners.value(m_record.claim.agent.id) == m_site.account.userId;
    const char *what = isOwnAgent ? "this run of their agent" : "another member's agent on this machine";
    m_isDenied |= policy == GuestPolicy::Refuse;
    if (m_isDenied)
        return failure("The machine's owner does not allow %1.", what);
    HOSTLER_LET(task, m_site.services.store.task(m_task));
    const QString agent = headline(m_record.claim.agent.name, 60);
    const QString who = m_site.nameOfUser(person);
    const QString summary =
        scope == GuestScope::TheirAgents
            ? fill("The agent \"%1\" of %2 wants to run here. %3 asked: %4", agent, who, task.askedBy, task.title)
            : fill("%2 wants to start the agent \"%1\" here: %3", agent, who, task.title);
    const QString reach = m_record.isConfined
                              ? "It would run confined."
                              : "It would run as you, not confined. It could read and change your files "
                                "and credentials.";
    return consult({.kind = requestKindOf(scope),
                    .subject = person,
                    .summary = summary,
                    .consequence = reach + " \"Always\" trusts this person from now on.",
                    .name = agent,
                    .person = who},
                   what);
}

Result<std::optional<Resource>> Admission::localResource() const
{
    std::optional<Resource> found;
    // A squad's leader only hands work out.
    for (const Resource &resource : m_record.claim.isLeader ? std::vector<Resource>() : m_record.claim.resources) {
        if (resource.type != u"local_directory" || resource.ref[u"daemon_id"].toString() != m_site.account.daemonId)
            continue;
        if (std::exchange(found, resource))
            return failure("The project has two local directories for this machine. Remove one.");
    }
    return found;
}

Admission::Passed Admission::checkDirectory()
{
    HOSTLER_LET(resource, localResource());
    if (!resource)
        return true;
    if (!m_attachedBy) {
        ask({.path = fill("/api/projects/%1/resources", encoded(m_record.claim.projectId))},
            [this, id = resource->id](const HttpAnswer &answer) {
                m_attachedBy = QString();
                for (const Resource &listed :
                     fromJson<std::vector<Resource>>(answer.json()[u"resources"]).valueOr({})) {
                    if (listed.id == id)
                        m_attachedBy = listed.createdBy;
                }
                m_site.members.contains(*m_attachedBy) ? advance() : m_site.refreshMembers(this, [this] { advance(); });
                return Result<void>();
            });
        return false;
    }
    const QString path = resource->ref[u"local_path"].toString();
    // Any member can point the owner's resource at another path, and the server still names the owner. So that name
    // is believed for one path only: the first, if the owner asked for the run and it is no hidden folder like ~/.ssh.
    const QString seenFile = m_site.services.profile.directoriesFolder() + u'/' + digestOf(resource->id, 32);
    const auto seen = readFile(seenFile);
    const bool isPlausible = askerOf(m_record.claim) == m_site.account.userId && !path.contains(u"/.");
    const bool isOwners = m_attachedBy == m_site.account.userId && (seen ? *seen == path.toUtf8() : isPlausible);
    if (isOwners && !QFile::exists(seenFile)) {
        HOSTLER_TRY(makePrivateFolder(QFileInfo(seenFile).path()));
        HOSTLER_TRY(replaceFile(seenFile, path.toUtf8()));
    }
    if (!isOwners) {
        const QString who = m_attachedBy != m_site.account.userId ? m_site.nameOfUser(*m_attachedBy) + " attached it"
                            : seen ? QString("Someone changed the path that you attached")
                                   : QString("You attached it, but any member can have changed its path");
        HOSTLER_LET(
            allowed,
            consult({.kind = RequestKind::Directory,
                     .subject = path,
                     .summary = fill("The project \"%1\" wants its agents to work in %2. %3.",
                                     headline(m_record.claim.projectTitle, 60), path, who),
                     .consequence = "Agents would read and change the files there, and could post them on the board.",
                     .name = headline(m_record.claim.projectTitle, 60),
                     .person = m_attachedBy == m_site.account.userId ? QString() : m_site.nameOfUser(*m_attachedBy)},
                    "this project's local directory"));
        if (!allowed)
            return false;
    }
    // Only now, so that a stranger cannot learn which folders exist.
    HOSTLER_LET(directory, checkedDirectory(path, m_site.services.profile));
    m_record.localDirectory = directory;
    return true;
}

Admission::Passed Admission::fetchSkills()
{
    const std::vector<SkillRef> &refs = m_record.claim.agent.skills;
    if (refs.empty() || !m_record.skillsFolder.isEmpty())
        return true;
    const SkillCache cache(m_site.services.profile,
                           findStockCli(m_site.services.profile, m_site.account.brand).has_value());
    m_record.skillsFolder = cache.folderFor(refs);
    if (!m_record.skillsFolder.isEmpty())
        return true;
    const Claim &claim = m_record.claim;
    ask({.method = "POST",
         .path = fill("/api/daemon/runtimes/%1/tasks/%2/skill-bundles/resolve", encoded(claim.runtimeId),
                      encoded(claim.id)),
         .body = QJsonObject{{"skills", toJson(cache.missingOf(refs))}}},
        [this, cache, refs](const HttpAnswer &answer) {
            const auto install = [cache, refs, answer] {
                return cache.install(refs, answer.json()[u"bundles"].toArray());
            };
            m_site.services.workers.run(this, install, [this](const Result<QString> &folder) {
                if (!folder)
                    return fail(folder.error());
                m_record.skillsFolder = *folder;
                advance();
            });
            return Result<void>();
        });
    return false;
}

Result<void> Admission::chooseWorksite()
{
    const Claim &claim = m_record.claim;
    // What a confined run has left must never meet one that is not.
    HOSTLER_LET(task, m_site.services.store.changeTask(m_task, [this](Task &stored) {
        stored.isConfined = m_record.isConfined;
        stored.worksiteKey = fill("%1 %2%3 %4", stored.board, m_record.claim.agent.id,
                                  m_record.isConfined ? "+confined" : "", stored.worksiteKey.section(u' ', -1));
    }));
    const QString name = fill("%1-%2", slugOf(task.title), digestOf(task.worksiteKey, 8));
    const QString root = m_site.settings().workspacesFolder(Site::environment());
    // The title may have changed since the first task there, and so may the root.
    HOSTLER_LET(earlier, m_site.services.store.worksiteOf(task.worksiteKey));
    ClaimRecord placed = m_record;
    placed.worksite = earlier.isEmpty() ? fill("%1/%2/%3", root, m_site.board.id, name) : earlier;
    HOSTLER_TRY(claimFolder(m_site.services.profile, placed.worksite));
    HOSTLER_TRY(writeCoAuthor(m_site, placed));

    const QByteArray digest = digestOf(instructionsOf(placed, m_site.account.brand), 32).toLatin1();
    const QString digestFile = placed.worksite + "/instructions.digest";
    m_record.instructionsChanged = !claim.priorSession.isEmpty() && readFile(digestFile).valueOr({}) != digest;
    HOSTLER_TRY(replaceFile(digestFile, digest));
    // Last, so that a step which failed is done again.
    m_record.worksite = placed.worksite;
    return {};
}

Admission::Passed Admission::settlePlace()
{
    HOSTLER_LET(stored, m_site.services.store.task(m_task));
    if (!stored.worksite.isEmpty() && !m_record.worksite.isEmpty())
        return true;
    if (m_record.worksite.isEmpty())
        HOSTLER_TRY(chooseWorksite());
    HOSTLER_LET(resource, localResource());
    const QString mode = resource ? resource->ref[u"execution_mode"].toString() : QString();
    if (!mode.isEmpty() && mode != u"in_place" && mode != u"worktree")
        return failure("The project's local directory has the mode \"%1\", which Hostler does not know.", mode);
    const QString branch = m_record.branch();
    if (mode == u"worktree" && !m_worktree) {
        HOSTLER_LET(earlierBase, m_site.services.store.earlierBaseOf(m_task));
        const auto findStart = [directory = m_record.localDirectory, branch, earlierBase]() -> Result<StartingPoint> {
            HOSTLER_LET(git, Git::find(Site::environment()));
            HOSTLER_LET(start, findStartingPoint(git, directory, {}));
            // A branch that goes on keeps its base. Against a newer one, its work would undo the user's own commits.
            HOSTLER_LET(tip, git.in(directory).resolve("refs/heads/" + branch));
            if (tip && !earlierBase.isEmpty())
                start.commit = earlierBase;
            return start;
        };
        m_site.services.workers.run(this, findStart, [this, branch](const Result<StartingPoint> &start) {
            if (!start)
                return fail(start.error());
            m_worktree = Checkout{.repository = start->repository,
                                  .gitFolder = start->gitFolder,
                                  .baseCommit = start->commit,
                                  .branch = branch,
                                  .directory = m_record.worksite + "/worktree-" + digestOf(start->gitFolder, 6)};
            advance();
        });
        return false;
    }
    const Checkout plain{.branch = resource ? QString() : branch,
                         .directory = resource ? m_record.localDirectory : m_record.checkoutsFolder()};
    HOSTLER_TRY(m_site.services.store.changeTask(m_task, [&](Task &task) {
        task.checkout = m_worktree.value_or(plain);
        task.worksite = m_record.worksite;
        task.detail.clear();
    }));
    return true;
}

} // namespace hostler::multica
