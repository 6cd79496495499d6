#include "boards/multica/connection.h"

#include "boards/multica/runtime_requests.h"
#include "core/log.h"

namespace hostler::multica {
namespace {

using namespace std::chrono_literals;

constexpr qint64 kMostInOneClaim = 32;

} // namespace

Connection::Connection(const BoardServices &services, TokenVault &vault, Account account, int agentPort)
    : m_services(services)
    , m_vault(vault)
    , m_account(std::move(account))
    , m_agentPort(agentPort)
    , m_http(QUrl(m_account.server), Network(services.settings.forEngine().valueOr({}), Environment::current()))
{
    m_heartbeat.setInterval(15s);
    connect(&m_heartbeat, &QTimer::timeout, this, &Connection::tick);
    m_retry.setSingleShot(true);
    m_retry.callOnTimeout(this, [this] { m_http.token().isEmpty() ? start() : sync(); });
    m_lateCheck.setSingleShot(true);
    m_lateCheck.callOnTimeout(this, [this] {
        m_ownEndings = 0;
        for (const auto &workspace : m_workspaces)
            workspace->checkTasks();
    });
    const auto syncIfStale = [this] {
        if (std::ranges::any_of(m_workspaces, [](const auto &workspace) {
                return workspace->isSynced() && workspace->runtimes().areStale();
            }))
            sync();
    };
    connect(&services.discovery, &Discovery::learned, this, syncIfStale);
    connect(&services.requests, &Requests::changed, this, syncIfStale, Qt::QueuedConnection);
    connect(&m_heartbeat, &QTimer::timeout, this, syncIfStale);
    connect(&services.settings, &LiveSettings::mayHaveChanged, this, [this, syncIfStale] {
        if (const auto settings = m_services.settings.forEngine())
            m_http.setNetwork(Network(*settings, Environment::current()));
        m_socket && m_socket->proxy() != m_http.proxy() ? dropSocket() : syncIfStale();
    });
}

Workspace &Connection::add(const StoredBoard &board)
{
    Workspace &workspace = *m_workspaces.emplace_back(std::make_unique<Workspace>(
        Site{.services = m_services, .account = m_account, .http = m_http, .board = board, .agentPort = m_agentPort},
        m_pace));
    connect(&workspace, &Workspace::syncWanted, this, &Connection::sync, Qt::QueuedConnection);
    connect(&workspace, &Workspace::capacityChanged, this, &Connection::claim, Qt::QueuedConnection);
    connect(&workspace, &Workspace::reportingEnd, this, [this] { ++m_ownEndings; });
    return workspace;
}

void Connection::remove(const Workspace &workspace)
{
    m_syncing.erase(workspace.id());
    std::erase_if(m_workspaces, [&](const auto &each) { return each.get() == &workspace; });
    sync();
}

void Connection::start()
{
    m_vault.read(m_account.server, m_account.tokenPlace, [this, alive = QPointer(this)](const Result<QString> &token) {
        if (!alive || !m_http.token().isEmpty())
            return;
        if (token)
            return signIn(m_account, *token);
        const QString again = m_services.profile.command("setup");
        for (const auto &workspace : m_workspaces) {
            workspace->setTrouble(m_account.tokenPlace == TokenPlace::Keychain ? Trouble::KeychainLocked
                                                                               : Trouble::NeedsLogin,
                                  m_account.tokenPlace == TokenPlace::Keychain
                                      ? fill("Waiting for the keychain (%2). Unlock it. If it is unlocked, restart the "
                                             "engine, or run %1 again.",
                                             again, token.error().message)
                                      : fill("%1 Run %2 again.", token.error().message, again));
        }
        syncLater();
    });
}

void Connection::signIn(const Account &account, const QString &token)
{
    m_account = account;
    m_http.setToken(token);
    m_socket.reset();
    m_backoff.reset();
    m_heartbeat.start();
    sync();
}

void Connection::reconnect()
{
    if (!m_heartbeat.isActive())
        return;
    // After a sleep, or on another network, the socket is dead and does not know it.
    m_socket.reset();
    m_backoff.reset();
    sync();
}

void Connection::fallSilent()
{
    m_heartbeat.stop();
    m_retry.stop();
    m_socket.reset();
}

void Connection::deregister(Workspace &workspace, const std::function<void()> &done)
{
    QJsonArray ids;
    for (const Runtime &runtime : workspace.runtimes().all())
        ids.append(runtime.view.id);
    if (ids.isEmpty())
        return QTimer::singleShot(0, this, done);
    m_http.send({.method = "POST",
                 .path = "/api/daemon/deregister",
                 .body = QJsonObject{{"runtime_ids", ids}},
                 .silenceLimit = 3s},
                this, [done](const HttpAnswer &) { done(); });
}

void Connection::sync()
{
    m_mustSyncAgain = !m_syncing.empty();
    if (m_mustSyncAgain || m_http.token().isEmpty())
        return;
    m_retry.stop();
    for (const auto &workspace : m_workspaces)
        m_syncing.insert(workspace->id());
    for (const auto &workspace : m_workspaces) {
        workspace->sync([this, &one = *workspace](const HttpAnswer &answer) {
            answer.isOk() ? one.setTrouble({}) : reportTrouble(one, answer);
            m_syncing.erase(one.id());
            if (m_syncing.empty())
                finishSync();
        });
    }
}

void Connection::finishSync()
{
    if (m_mustSyncAgain)
        return sync();
    const QStringList ids = runtimeIds();
    if (std::ranges::any_of(m_workspaces, &Workspace::isSynced) && (!m_socket || m_socket->runtimes() != ids))
        openSocket(ids);
    wantClaim();
    emit synced();
}

void Connection::reportTrouble(Workspace &workspace, const HttpAnswer &answer)
{
    const QString setup = m_services.profile.command("setup --workspace " + workspace.id().text);
    if (answer.needsLogin())
        workspace.setTrouble(Trouble::NeedsLogin,
                             fill("The server no longer takes the token. Sign in again: %1", setup));
    else if (answer.isGone())
        workspace.setTrouble(Trouble::WorkspaceGone,
                             "The workspace was deleted, or you are no longer a member. Remove it: "
                                 + m_services.profile.command("board remove " + workspace.id().text));
    else
        workspace.setTrouble(Trouble::Unreachable, answer.error().message);
    syncLater(answer.needsLogin() || answer.isRefusal() ? 60s : answer.retryAfter());
}

void Connection::syncLater(std::chrono::seconds serverAsks)
{
    if (!m_retry.isActive() || serverAsks == 0s)
        m_retry.start(m_backoff.next(serverAsks));
}

void Connection::openSocket(const QStringList &runtimes)
{
    m_socket = std::make_unique<DaemonSocket>(m_http, runtimes);
    // Queued, because each of these may replace the socket.
    connect(m_socket.get(), &DaemonSocket::closed, m_socket.get(), [this] { dropSocket(); }, Qt::QueuedConnection);
    connect(m_socket.get(), &DaemonSocket::received, this, &Connection::onFrame, Qt::QueuedConnection);
    connect(
        m_socket.get(), &DaemonSocket::opened, this,
        [this] {
            // Hints are not sent again, so whatever happened meanwhile must be asked for.
            for (const QString &runtime : runtimeIds())
                beat(runtime);
            m_lateCheck.start(0);
            wantClaim();
            sync(); // A change made since the last one sent its hint to no socket.
        },
        Qt::QueuedConnection);
}

void Connection::dropSocket()
{
    if (m_socket) {
        m_socket->disconnect();
        m_socket.release()->deleteLater();
    }
    syncLater();
}

void Connection::onFrame(const QString &type, const QJsonObject &payload)
{
    const QString runtime = payload[u"runtime_id"].toString();
    if (type == u"heartbeat_ack") {
        m_backoff.reset();
        onAck(runtime, payload);
    } else if (type == u"task_available") {
        if (payload[u"task_id"].toString().isEmpty())
            onTaskEnded(runtime);
        wantClaim();
    } else if (type == u"pending_work") {
        beat(runtime);
    } else if (type == u"runtime_profiles_changed" || type == u"workspaces_changed") {
        m_lateCheck.start(0);
        sync();
    }
}

void Connection::onTaskEnded(const QString &runtime)
{
    // The hint does not say which task. Each report of ours causes one too, and asking about every task after each of
    // those would swamp the server.
    if (m_ownEndings > 0) {
        --m_ownEndings;
        if (!m_lateCheck.isActive())
            m_lateCheck.start(1s);
    } else if (Workspace *workspace = workspaceOf(runtime)) {
        workspace->checkTasks(runtime);
    }
}

void Connection::tick()
{
    if (m_socket && !m_socket->runtimes().isEmpty() && m_socket->wasSilent()) {
        logWarning("board", "%1: the socket has gone silent", m_account.server);
        dropSocket();
    }
    for (const QString &runtime : runtimeIds())
        beat(runtime);
    // Some cancels, and some queued tasks, come with no hint.
    m_lateCheck.start(0);
    if (++m_ticks % 2 == 0)
        wantClaim();
    for (const auto &workspace : m_workspaces)
        workspace->noteHealth();

    const QDateTime now = QDateTime::currentDateTimeUtc();
    if (!m_renewedAt.isValid() || m_renewedAt.daysTo(now) > 0) {
        m_http.send({.method = "POST", .path = "/api/tokens/current/renew", .body = QJsonObject()}, this,
                    [this, now](const HttpAnswer &answer) {
                        if (answer.isOk() || answer.isRefusal() || answer.needsLogin())
                            m_renewedAt = now;
                    });
    }
}

void Connection::beat(const QString &runtime)
{
    const QJsonObject payload{{"runtime_id", runtime}, {"supports_batch_import", true}};
    if (m_socket && m_socket->isOpen())
        return m_socket->send("heartbeat", payload);
    m_http.send({.method = "POST", .path = "/api/daemon/heartbeat", .body = payload, .silenceLimit = 10s}, this,
                [this, runtime](const HttpAnswer &answer) {
                    if (answer.isOk())
                        onAck(runtime, answer.json().toObject());
                    else if (!m_retry.isActive())
                        syncLater(answer.retryAfter());
                });
}

void Connection::onAck(const QString &runtime, const QJsonObject &ack)
{
    Workspace *workspace = workspaceOf(runtime);
    if (!workspace)
        return;
    if (ack[u"status"] == "runtime_gone" || ack[u"runtime_gone"].toBool())
        return sync();
    workspace->runtimes().noteAck(runtime);
    workspace->noteHealth();
    answerRuntimeRequests(workspace->site(), *workspace->runtimes().find(runtime), ack, workspace);
}

void Connection::wantClaim()
{
    m_mayHaveWork = true;
    claim();
}

void Connection::claim()
{
    if (m_mayHaveWork && !m_isClaiming && !m_workspaces.empty() && m_workspaces.front()->freeSlots() > 0)
        emit m_workspaces.front()->aboutToClaim();
    QStringList runtimes;
    qint64 room = m_workspaces.empty() ? 0 : m_workspaces.front()->freeSlots();
    for (const auto &workspace : m_workspaces) {
        runtimes += workspace->claimableRuntimes();
        room -= workspace->preparingCount();
    }
    // A runtime that was held may have tasks whose hints are long past.
    m_mayHaveWork |= std::exchange(m_claimedFor, runtimes) != runtimes;
    if (m_isClaiming || !m_mayHaveWork || runtimes.isEmpty() || room <= 0)
        return;
    m_isClaiming = true;
    m_mayHaveWork = false;
    const QJsonObject body{{"daemon_id", m_account.daemonId},
                           {"runtime_ids", QJsonArray::fromStringList(runtimes)},
                           {"max_tasks", std::min(room, kMostInOneClaim)}};
    m_http.send({.method = "POST",
                 .path = "/api/daemon/tasks/claim",
                 .body = body,
                 .headers = {{"X-Client-Capabilities", kCapabilities}}},
                this, [this](const HttpAnswer &answer) { onClaimed(answer); });
}

void Connection::onClaimed(const HttpAnswer &answer)
{
    if (!answer.isOk()) {
        if (answer.needsLogin() && !m_retry.isActive())
            sync();
        return QTimer::singleShot(answer.needsLogin() ? 60s : m_claimBackoff.next(answer.retryAfter()), this, [this] {
            m_isClaiming = false;
            wantClaim();
        });
    }
    m_claimBackoff.reset();
    const QJsonArray tasks = answer.json()[u"tasks"].toArray();
    for (const QJsonValue task : tasks) {
        for (const auto &workspace : m_workspaces) {
            if (task[u"workspace_id"] == workspace->site().board.workspaceId)
                workspace->accept(task.toObject());
        }
    }
    // One claim gives at most one task for each agent.
    m_mayHaveWork |= !tasks.isEmpty();
    m_isClaiming = false;
    claim();
}

QStringList Connection::runtimeIds() const
{
    QStringList ids;
    for (const auto &workspace : m_workspaces) {
        // One that the server no longer knows would make it refuse the socket for all.
        for (const Runtime &runtime : workspace->isSynced() ? workspace->runtimes().all() : std::vector<Runtime>())
            ids << runtime.view.id;
    }
    return ids;
}

Workspace *Connection::workspaceOf(const QString &runtime) const
{
    const auto found =
        std::ranges::find_if(m_workspaces, [&](const auto &workspace) { return workspace->runtimes().find(runtime); });
    return found == m_workspaces.end() ? nullptr : found->get();
}

} // namespace hostler::multica
