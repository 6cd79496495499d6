#pragma once

#include "boards/multica/daemon_socket.h"
#include "boards/multica/workspace.h"
#include "net/token_vault.h"

#include <set>

namespace hostler::multica {

/// Keeps this machine present on one server, for all its workspaces there: one socket, the heartbeats, the claims.
/// Whatever goes wrong leads to the same cure, a sync: register, open the socket, claim.
class Connection : public QObject {
    Q_OBJECT

public:
    Connection(const BoardServices &services, TokenVault &vault, Account account, int agentPort);

    const Account &account() const { return m_account; }
    Http &http() { return m_http; }
    const std::vector<std::unique_ptr<Workspace>> &workspaces() const { return m_workspaces; }

    Workspace &add(const StoredBoard &board);
    void remove(const Workspace &workspace);
    /// Reads the token, however long the keychain takes, and connects.
    void start();
    void signIn(const Account &account, const QString &token);
    void reconnect();
    /// No more heartbeats, which would undo a deregistration.
    void fallSilent();
    /// Marks the workspace's runtimes as offline.
    void deregister(Workspace &workspace, const std::function<void()> &done);

signals:
    void synced();

private:
    void sync();
    void finishSync();
    void reportTrouble(Workspace &workspace, const HttpAnswer &answer);
    void syncLater(std::chrono::seconds serverAsks = {});
    void openSocket(const QStringList &runtimes);
    void dropSocket();
    void onFrame(const QString &type, const QJsonObject &payload);
    void onTaskEnded(const QString &runtime);
    void tick();
    void beat(const QString &runtime);
    void onAck(const QString &runtime, const QJsonObject &ack);
    void wantClaim();
    void claim();
    void onClaimed(const HttpAnswer &answer);
    QStringList runtimeIds() const;
    Workspace *workspaceOf(const QString &runtime) const;

    BoardServices m_services;
    TokenVault &m_vault;
    Account m_account;
    int m_agentPort;
    Http m_http;
    Pace m_pace;
    std::vector<std::unique_ptr<Workspace>> m_workspaces;
    std::unique_ptr<DaemonSocket> m_socket;

    QTimer m_heartbeat;
    QTimer m_retry;
    QTimer m_lateCheck;
    Backoff m_backoff;
    Backoff m_claimBackoff;
    QDateTime m_renewedAt;
    qint64 m_ticks = 0;
    std::set<BoardId> m_syncing;
    bool m_mustSyncAgain = false;
    int m_ownEndings = 0;
    QStringList m_claimedFor;
    bool m_mayHaveWork = true;
    bool m_isClaiming = false;
};

} // namespace hostler::multica
