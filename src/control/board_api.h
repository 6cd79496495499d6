#pragma once

// The methods for boards, runtimes and requests.

#include "control/api.h"
#include "core/griglia_config.h"

namespace hostler::api {

/// An empty id means the only workspace.
struct OnBoard {
    BoardId board;

    static void fields(auto &self, auto &&field) { field("board", self.board); }
};

struct AddBoard : NewBoard {
    static constexpr const char *kName = "board.add";
    using Reply = BoardStatus;
};

/// The workspaces that `board.add` could add with the same server and token.
struct ListWorkspaces : NewBoard {
    static constexpr const char *kName = "board.workspaces";
    using Reply = Items<WorkspaceChoice>;
};

struct Address {
    QString address;

    static void fields(auto &self, auto &&field) { field("address", self.address); }
};

/// Where the people of a server sign in.
struct FindWebApp {
    static constexpr const char *kName = "board.web_app";
    using Reply = Address;

    QString server;
    Brand brand = Brand::Multica;
    Environment environment;

    static void fields(auto &self, auto &&field)
    {
        field("server", self.server);
        field("brand", self.brand);
        field("environment", self.environment);
    }
};

struct FindTaskPage : OnTask {
    static constexpr const char *kName = "task.page";
    using Reply = Address;
};

/// Asks the server now, and has a board that is not connected try again at once.
struct TestBoard : OnBoard {
    static constexpr const char *kName = "board.test";
    using Reply = Nothing;
};

/// Adds a Griglia board, or changes the one that has this folder and agent.
struct SaveGriglia {
    static constexpr const char *kName = "griglia.save";
    using Reply = BoardStatus;

    GrigliaConfig config;
    bool mustAnswer = true; ///< Refuses it unless its tool is found and its board can be read now.

    static void fields(auto &self, auto &&field)
    {
        field("config", self.config);
        field("must_answer", self.mustAnswer);
    }
};

struct ShowGriglia : OnBoard {
    static constexpr const char *kName = "griglia.show";
    using Reply = GrigliaConfig;
};

struct PauseBoard : OnBoard {
    static constexpr const char *kName = "board.pause";
    using Reply = Nothing;
};

struct ResumeBoard : OnBoard {
    static constexpr const char *kName = "board.resume";
    using Reply = Nothing;
};

struct RemoveBoard : OnBoard {
    static constexpr const char *kName = "board.remove";
    using Reply = Message;
};

struct ListRuntimes : OnBoard {
    static constexpr const char *kName = "runtime.list";
    using Reply = Items<RuntimeView>;
};

struct OnBoardItem {
    BoardId board;
    QString id;

    static void fields(auto &self, auto &&field)
    {
        field("board", self.board);
        field("id", self.id);
    }
};

/// The agents of other members that are bound to a runtime, as far as the user may see them.
struct ListGuests : OnBoardItem {
    static constexpr const char *kName = "runtime.guests";
    using Reply = Items<GuestAgent>;
};

struct SetVisibility : OnBoardItem {
    static constexpr const char *kName = "runtime.set_visibility";
    using Reply = Message;

    Visibility visibility = Visibility::Private;

    static void fields(auto &self, auto &&field)
    {
        OnBoardItem::fields(self, field);
        field("visibility", self.visibility);
    }
};

struct RenameRuntime : OnBoardItem {
    static constexpr const char *kName = "runtime.rename";
    using Reply = Message;

    QString name;

    static void fields(auto &self, auto &&field)
    {
        OnBoardItem::fields(self, field);
        field("name", self.name);
    }
};

struct DeleteRuntime : OnBoardItem {
    static constexpr const char *kName = "runtime.delete";
    using Reply = Message;
};

struct ListProfiles : OnBoard {
    static constexpr const char *kName = "runtime_profile.list";
    using Reply = Items<RuntimeProfile>;
};

struct CreateProfile : OnBoard {
    static constexpr const char *kName = "runtime_profile.create";
    using Reply = RuntimeProfile;

    RuntimeProfile profile;

    static void fields(auto &self, auto &&field)
    {
        OnBoard::fields(self, field);
        field("profile", self.profile);
    }
};

struct DeleteProfile : OnBoardItem {
    static constexpr const char *kName = "runtime_profile.delete";
    using Reply = Message;
};

struct GuestRules : Items<GuestRule> {
    Phrase obstacle; ///< Why this machine cannot confine a run, if it cannot.

    static void fields(auto &self, auto &&field)
    {
        Items::fields(self, field);
        field("obstacle", self.obstacle);
    }
};

struct ListGuestRules : OnBoard {
    static constexpr const char *kName = "guest.list";
    using Reply = GuestRules;
};

struct SetGuestRule : OnBoard {
    static constexpr const char *kName = "guest.set";
    using Reply = GuestRules;

    QString person; ///< An address or a user id. Empty for the whole workspace.
    GuestScope scope = GuestScope::TheirAgents;
    std::optional<GuestPolicy> policy; ///< Without one, the rule is taken back.

    static void fields(auto &self, auto &&field)
    {
        OnBoard::fields(self, field);
        field("person", self.person);
        field("scope", self.scope);
        field("policy", self.policy);
    }
};

/// Those that wait, then the answers that stand.
struct ListRequests : Nothing {
    static constexpr const char *kName = "request.list";
    using Reply = Items<OwnerRequest>;
};

struct AnswerRequest {
    static constexpr const char *kName = "request.answer";
    using Reply = OwnerRequest;

    RequestId request;
    std::optional<Answer> answer; ///< Without one, a standing answer is forgotten.
    bool always = false;

    static void fields(auto &self, auto &&field)
    {
        field("request", self.request);
        field("answer", self.answer);
        field("always", self.always);
    }
};

} // namespace hostler::api
