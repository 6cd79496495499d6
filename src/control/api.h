#pragma once

// The Control API: one type for each method, holding its parameters and naming its reply.
// Changes are followed by asking again with what was last seen: the answer waits until there is something new.
// So a slow client holds nothing up, and one that reconnects misses nothing.

#include "core/changes.h"
#include "core/disk_views.h"
#include "core/phrase.h"
#include "core/views.h"

namespace hostler::api {

inline constexpr int kVersion = 1;

struct Nothing {
    static void fields(auto &, auto &&) {}
};

struct Message {
    QString message;

    static void fields(auto &self, auto &&field) { field("message", self.message); }
};

/// A message that can be translated.
struct Outcome : Message {
    Phrase phrase;

    static void fields(auto &self, auto &&field)
    {
        Message::fields(self, field);
        field("phrase", self.phrase);
    }
};

template <typename T>
struct Items {
    std::vector<T> items;

    static void fields(auto &self, auto &&field) { field("items", self.items); }
};

/// An engine that was started only to answer stays until each client that it has answered is gone.
struct Hello : Nothing {
    static constexpr const char *kName = "daemon.hello";
    using Reply = Nothing;
};

struct Status {
    static constexpr const char *kName = "daemon.status";
    using Reply = EngineStatus;

    std::optional<qint64> seenRevision; ///< The answer waits for another one.

    static void fields(auto &self, auto &&field) { field("seen_revision", self.seenRevision); }
};

struct Pause : Nothing {
    static constexpr const char *kName = "daemon.pause";
    using Reply = Nothing;
};

struct Resume : Nothing {
    static constexpr const char *kName = "daemon.resume";
    using Reply = Nothing;
};

struct Drain : Nothing {
    static constexpr const char *kName = "daemon.drain";
    using Reply = EngineStatus; ///< From just before.
};

struct Stop {
    static constexpr const char *kName = "daemon.stop";
    using Reply = EngineStatus; ///< From just before.

    bool keepRuns = false;

    static void fields(auto &self, auto &&field) { field("keep_runs", self.keepRuns); }
};

struct Restart {
    static constexpr const char *kName = "daemon.restart";
    using Reply = Nothing;

    bool makeWay = false; ///< The caller starts the next engine, so one in the tray does not restart in place.

    static void fields(auto &self, auto &&field) { field("make_way", self.makeWay); }
};

/// Answers once the updater is at work. The status shows how it goes.
struct Update {
    static constexpr const char *kName = "daemon.update";
    using Reply = Nothing;

    bool onlyCheck = false;

    static void fields(auto &self, auto &&field) { field("only_check", self.onlyCheck); }
};

struct DiskUsage {
    static constexpr const char *kName = "disk.usage";
    using Reply = DiskReport;

    Environment environment;

    static void fields(auto &self, auto &&field) { field("environment", self.environment); }
};

struct Clean : DiskUsage {
    static constexpr const char *kName = "disk.clean";
};

/// Asks each tool that has changed for its version and sign-in. The status shows what they say.
struct CheckTools : Nothing {
    static constexpr const char *kName = "tool.check";
    using Reply = Nothing;
};

struct ListModels {
    static constexpr const char *kName = "tool.models";
    using Reply = Items<Model>;

    ToolKey tool;

    static void fields(auto &self, auto &&field) { field("tool", self.tool); }
};

struct Submit : NewTask {
    static constexpr const char *kName = "task.submit";
    using Reply = Task;
};

struct List {
    static constexpr const char *kName = "task.list";
    using Reply = TaskPage;

    qint64 limit = 50;
    std::optional<qint64> before; ///< A queue position.
    QString search;

    static void fields(auto &self, auto &&field)
    {
        field("limit", self.limit);
        field("before", self.before);
        field("search", self.search);
    }
};

struct Progress {
    static constexpr const char *kName = "task.progress";
    using Reply = TaskProgress;

    TaskId task;
    qint64 afterEvent = 0;
    std::optional<qint64> seenRevision; ///< The answer waits for an event or another revision.
    qint64 limit = kEventsInPage;

    static void fields(auto &self, auto &&field)
    {
        field("task", self.task);
        field("after_event", self.afterEvent);
        field("limit", self.limit);
        field("seen_revision", self.seenRevision);
    }
};

/// A transcript, read from its end.
struct EarlierEvents {
    static constexpr const char *kName = "task.earlier_events";
    using Reply = EventPage;

    TaskId task;
    std::optional<qint64> beforeEvent; ///< Without it, the last ones.
    qint64 limit = kEventsInPage;

    static void fields(auto &self, auto &&field)
    {
        field("task", self.task);
        field("before_event", self.beforeEvent);
        field("limit", self.limit);
    }
};

struct Finished {
    static constexpr const char *kName = "task.finished";
    using Reply = FinishedTasks;

    std::optional<qint64> seenCount; ///< The answer waits for one more. Without it, it has only the count.

    static void fields(auto &self, auto &&field) { field("seen_count", self.seenCount); }
};

struct OnTask {
    TaskId task;

    static void fields(auto &self, auto &&field) { field("task", self.task); }
};

struct Show : OnTask {
    static constexpr const char *kName = "task.show";
    using Reply = TaskDetails;
};

struct Cancel : OnTask {
    static constexpr const char *kName = "task.cancel";
    using Reply = Task;
};

/// For the methods that start git or a tool.
struct OnTaskAsCaller {
    TaskId task;
    Environment environment;

    static void fields(auto &self, auto &&field)
    {
        field("task", self.task);
        field("environment", self.environment);
    }
};

struct SendReply : OnTaskAsCaller {
    static constexpr const char *kName = "task.reply";
    using Reply = Task;

    QString text;

    static void fields(auto &self, auto &&field)
    {
        OnTaskAsCaller::fields(self, field);
        field("text", self.text);
    }
};

struct Retry : OnTaskAsCaller {
    static constexpr const char *kName = "task.retry";
    using Reply = Task;
};

struct Diff : OnTaskAsCaller {
    static constexpr const char *kName = "task.diff";
    using Reply = Changes;

    bool withPatch = false;

    static void fields(auto &self, auto &&field)
    {
        OnTaskAsCaller::fields(self, field);
        field("with_patch", self.withPatch);
    }
};

struct Apply : OnTaskAsCaller {
    static constexpr const char *kName = "task.apply";
    using Reply = Outcome;
};

struct ListLosses : OnTaskAsCaller {
    static constexpr const char *kName = "task.losses";
    using Reply = Losses;
};

struct Discard : OnTaskAsCaller {
    static constexpr const char *kName = "task.discard";
    using Reply = Outcome;

    bool force = false;

    static void fields(auto &self, auto &&field)
    {
        OnTaskAsCaller::fields(self, field);
        field("force", self.force);
    }
};

} // namespace hostler::api
