#pragma once

// What the engine shows of boards, their runtimes, and what waits for the owner.

#include "core/phrase.h"
#include "core/task.h"

#include <chrono>

namespace hostler {

using RequestId = Id<struct RequestIdKind>;

/// The family of a server, which names the agents' command and variables.
enum class Brand { Multica, Jiraya };

constexpr auto namesOf(Brand)
{
    return std::to_array<Named<Brand>>({{Brand::Multica, "multica"}, {Brand::Jiraya, "jiraya"}});
}

/// "MULTICA_TOKEN" for "TOKEN"
inline QString variableOf(Brand brand, const char *name)
{
    return nameOf(brand).toUpper() + u'_' + name;
}

enum class Health { Connected, Lost, Disconnected };

constexpr auto namesOf(Health)
{
    using enum Health;
    return std::to_array<Named<Health>>({{Connected, "connected"}, {Lost, "lost"}, {Disconnected, "disconnected"}});
}

inline constexpr std::chrono::seconds kLostAfter{45};
inline constexpr std::chrono::seconds kDisconnectedAfter{300};

inline Health healthSince(const std::optional<QDateTime> &lastHeard, const QDateTime &now)
{
    if (!lastHeard || lastHeard->secsTo(now) >= kDisconnectedAfter.count())
        return Health::Disconnected;
    return lastHeard->secsTo(now) < kLostAfter.count() ? Health::Connected : Health::Lost;
}

enum class Visibility { Private, Public };

constexpr auto namesOf(Visibility)
{
    return std::to_array<Named<Visibility>>({{Visibility::Private, "private"}, {Visibility::Public, "public"}});
}

enum class TokenPlace { Keychain, File };

constexpr auto namesOf(TokenPlace)
{
    return std::to_array<Named<TokenPlace>>({{TokenPlace::Keychain, "keychain"}, {TokenPlace::File, "file"}});
}

/// One tool offered to one board, by this machine or another.
struct RuntimeView {
    QString id;
    BoardId board;
    QString name;
    ToolKey tool;
    QString version;
    QString machine;
    QString owner;
    Health health = Health::Disconnected;
    Visibility visibility = Visibility::Private;
    std::optional<QDateTime> lastSeen;
    bool isHere = false;
    bool isMine = false;
    QString problem; ///< Why its machine does not offer this custom runtime.

    static void fields(auto &self, auto &&field)
    {
        field("id", self.id);
        field("board", self.board);
        field("name", self.name);
        field("tool", self.tool);
        field("version", self.version);
        field("machine", self.machine);
        field("owner", self.owner);
        field("health", self.health);
        field("visibility", self.visibility);
        field("last_seen", self.lastSeen);
        field("is_here", self.isHere);
        field("is_mine", self.isMine);
        field("problem", self.problem);
    }
};

struct GuestAgent {
    QString name;
    QString owner;

    static void fields(auto &self, auto &&field)
    {
        field("name", self.name);
        field("owner", self.owner);
    }
};

/// A custom runtime: a known tool's protocol, spoken by another command. The names are the server's.
struct RuntimeProfile {
    QString id;
    QString name;
    ToolKey family;
    QString command;
    QStringList arguments;
    QString createdBy;
    QString createdAt;
    QString updatedAt;

    QStringList commandLine() const { return QStringList(command) + arguments; }

    static void fields(auto &self, auto &&field)
    {
        field("id", self.id);
        field("display_name", self.name);
        field("protocol_family", self.family);
        field("command_name", self.command);
        field("fixed_args", self.arguments);
        field("created_by", self.createdBy);
        field("created_at", self.createdAt);
        field("updated_at", self.updatedAt);
    }
};

enum class BoardKind { Local, Multica, Griglia };

constexpr auto namesOf(BoardKind)
{
    using enum BoardKind;
    return std::to_array<Named<BoardKind>>({{Local, "local"}, {Multica, "multica"}, {Griglia, "griglia"}});
}

/// What keeps a board from working.
enum class Trouble { Unreachable, NeedsLogin, KeychainLocked, WorkspaceGone, NoTool, OtherWorker };

constexpr auto namesOf(Trouble)
{
    using enum Trouble;
    return std::to_array<Named<Trouble>>({{Unreachable, "unreachable"},
                                          {NeedsLogin, "needs_login"},
                                          {KeychainLocked, "keychain_locked"},
                                          {WorkspaceGone, "workspace_gone"},
                                          {NoTool, "no_tool"},
                                          {OtherWorker, "other_worker"}});
}

struct BoardStatus {
    BoardId id;
    QString name;
    qint64 queued = 0;
    Health health = Health::Connected;
    bool paused = false;
    std::optional<Trouble> trouble;
    QString problem; ///< The trouble in words, with the next step.
    QString server;  ///< Empty unless it is a workspace.
    QString user;
    std::optional<TokenPlace> tokenPlace;
    qint64 resultsToDeliver = 0;
    std::vector<RuntimeView> runtimes; ///< This machine's.
    QString workspace;                 ///< Its id on the server.
    Phrase cause;                      ///< The problem, where the trouble's kind does not say enough.
    BoardKind kind = BoardKind::Local;
    QString folder;                        ///< Of a Griglia application.
    std::optional<QDateTime> limitedUntil; ///< The board says that its agent's quota is spent.

    static BoardId localId() { return {"local"}; }
    bool isLocal() const { return kind == BoardKind::Local; }

    static void fields(auto &self, auto &&field)
    {
        field("id", self.id);
        field("name", self.name);
        field("queued", self.queued);
        field("health", self.health);
        field("paused", self.paused);
        field("trouble", self.trouble);
        field("problem", self.problem);
        field("server", self.server);
        field("user", self.user);
        field("token_place", self.tokenPlace);
        field("results_to_deliver", self.resultsToDeliver);
        field("runtimes", self.runtimes);
        field("workspace", self.workspace);
        field("cause", self.cause);
        field("kind", self.kind);
        field("folder", self.folder);
        field("limited_until", self.limitedUntil);
    }
};

struct NewBoard {
    QString server;
    std::optional<Brand> brand;
    QString workspace; ///< Its slug or id.
    QString token;     ///< Empty to use the one that Hostler has for this server.
    QString daemonId;  ///< Of the stock daemon whose place Hostler takes.
    bool avoidsKeychain = false;

    static void fields(auto &self, auto &&field)
    {
        field("server", self.server);
        field("brand", self.brand);
        field("workspace", self.workspace);
        field("token", self.token);
        field("daemon_id", self.daemonId);
        field("no_keychain", self.avoidsKeychain);
    }
};

struct WorkspaceChoice {
    QString id;
    QString slug;
    QString name;

    static void fields(auto &self, auto &&field)
    {
        field("id", self.id);
        field("slug", self.slug);
        field("name", self.name);
    }
};

enum class RequestKind { Guest, Trigger, Command, Directory, Permission };

constexpr auto namesOf(RequestKind)
{
    using enum RequestKind;
    return std::to_array<Named<RequestKind>>({{Guest, "guest"},
                                              {Trigger, "trigger"},
                                              {Command, "command"},
                                              {Directory, "directory"},
                                              {Permission, "permission"}});
}

/// What git starts for an address that begins with hostler::.
inline constexpr const char *kRemoteHelperName = "git-remote-hostler";

/// From the most open to the strictest.
enum class GuestPolicy { Trust, Confine, Ask, Refuse };

constexpr auto namesOf(GuestPolicy)
{
    using enum GuestPolicy;
    return std::to_array<Named<GuestPolicy>>(
        {{Trust, "trust"}, {Confine, "confine"}, {Ask, "ask"}, {Refuse, "refuse"}});
}

enum class GuestScope {
    TheirAgents,
    MyAgents, ///< Runs that a person asks of an agent that is not theirs.
};

constexpr auto namesOf(GuestScope)
{
    return std::to_array<Named<GuestScope>>(
        {{GuestScope::TheirAgents, "their_agents"}, {GuestScope::MyAgents, "my_agents"}});
}

constexpr GuestPolicy defaultPolicyOf(GuestScope scope)
{
    return scope == GuestScope::TheirAgents ? GuestPolicy::Confine : GuestPolicy::Trust;
}

constexpr RequestKind requestKindOf(GuestScope scope)
{
    return scope == GuestScope::TheirAgents ? RequestKind::Guest : RequestKind::Trigger;
}

/// What the owner has chosen for one member. A policy that is empty follows the workspace's.
struct GuestRule {
    QString person; ///< Empty for the whole workspace.
    QString name;
    std::optional<GuestPolicy> theirAgents;
    std::optional<GuestPolicy> myAgents;

    std::optional<GuestPolicy> of(GuestScope scope) const
    {
        return scope == GuestScope::TheirAgents ? theirAgents : myAgents;
    }

    static void fields(auto &self, auto &&field)
    {
        field("person", self.person);
        field("name", self.name);
        field("their_agents", self.theirAgents);
        field("my_agents", self.myAgents);
    }
};

enum class Answer { Allowed, Denied };

constexpr auto namesOf(Answer)
{
    return std::to_array<Named<Answer>>({{Answer::Allowed, "allowed"}, {Answer::Denied, "denied"}});
}

/// Something that waits for the owner's yes or no, or that has it for good.
struct OwnerRequest {
    RequestId id;
    BoardId board;
    RequestKind kind = RequestKind::Guest;
    QString subject; ///< What "always" covers: a person, a command line, a path, a tool's action.
    QString summary;
    QString consequence; ///< What allowing it gives away.
    TaskId task;         ///< Empty when no task waits on it.
    std::optional<Answer> answer;
    QString name;   ///< Of the agent, the custom runtime, the project or the tool.
    QString person; ///< Whose it is. Empty if it is the owner's, and others may have changed it.

    friend bool operator==(const OwnerRequest &, const OwnerRequest &) = default;

    static void fields(auto &self, auto &&field)
    {
        field("id", self.id);
        field("board", self.board);
        field("kind", self.kind);
        field("subject", self.subject);
        field("summary", self.summary);
        field("consequence", self.consequence);
        field("task", self.task);
        field("answer", self.answer);
        field("name", self.name);
        field("person", self.person);
    }
};

} // namespace hostler
