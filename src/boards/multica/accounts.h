#pragma once

#include "boards/multica/agent_port.h"
#include "boards/multica/connection.h"
#include "platform/power.h"

namespace hostler::multica {

/// All the Multica and Jiraya servers that this profile is signed in to, and their workspaces.
/// With none, it opens no port and starts no thread.
class Accounts : public QObject {
public:
    /// `onBoard` hears of each workspace, those in the store first.
    static Result<std::unique_ptr<Accounts>> load(const BoardServices &services, std::function<void(Board &)> onBoard);

    /// Until then nothing touches the network or the keychain.
    void start();
    /// Gives results a moment to leave, and marks the runtimes as offline. It takes a few seconds at most.
    void leave(const std::function<void()> &done);

    void listWorkspaces(const NewBoard &request, const Done<std::vector<WorkspaceChoice>> &done);
    void findWebApp(const QString &server, Brand brand, const Environment &caller, const Done<QString> &done);
    /// Done once the workspace's runtimes are registered.
    void add(const NewBoard &request, const Done<BoardStatus> &done);
    /// The last workspace of a server takes its login along.
    void remove(const BoardId &board, const Done<QString> &done);

    /// An empty id means the only one.
    Result<Workspace *> find(const BoardId &board) const;
    std::vector<Workspace *> workspaces() const;

private:
    struct Signup;

    Accounts(const BoardServices &services, std::function<void(Board &)> onBoard);

    Connection *connectionTo(const QString &server) const;
    Result<Connection *> connectionFor(const Account &account);
    /// Null, after `fail`, if the settings cannot be read.
    std::shared_ptr<Signup> newSignup(const NewBoard &request, const std::function<void(const Error &)> &fail);
    void signIn(const std::shared_ptr<Signup> &signup);
    void identify(const std::shared_ptr<Signup> &signup);
    void chooseWorkspace(const std::shared_ptr<Signup> &signup, const std::vector<WorkspaceChoice> &choices);
    void keepToken(const std::shared_ptr<Signup> &signup);
    Result<void> enrol(const std::shared_ptr<Signup> &signup);
    void signOut(Connection &connection, const Done<QString> &done);
    void ask(const std::shared_ptr<Signup> &signup, const HttpCall &call,
             const std::function<void(const QJsonValue &)> &then);

    BoardServices m_services;
    std::function<void(Board &)> m_onBoard;
    TokenVault m_vault;
    std::vector<std::unique_ptr<Connection>> m_connections;
    std::unique_ptr<AgentPort> m_agentPort;
    std::optional<platform::WakeWatch> m_wakeWatch;
    bool m_isStarted = false;
};

} // namespace hostler::multica
