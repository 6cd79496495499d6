#pragma once

// The methods for boards, runtimes and requests.

#include "control/api.h"

namespace hostler::api {

template <typename T>
struct Items {
    std::vector<T> items;

    static void fields(auto &self, auto &&field) { field("items", self.items); }
};

/// An empty id means the only workspace.
struct OnBoard {
    BoardId board;

    static void fields(auto &self, auto &&field) { field("board", self.board); }
};

struct AddBoard : NewBoard {
    static constexpr const char *kName = "board.add";
    using Reply = BoardStatus;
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
