#pragma once

// What the engine is asked, and what it shows of itself.

#include "core/board_views.h"
#include "core/environment.h"
#include "core/event.h"
#include "core/hold.h"
#include "core/task.h"
#include "core/update_status.h"

#include <QMap>

#include <algorithm>

namespace hostler {

struct NewTask {
    QString submission; ///< Chosen by the client. Sending it again returns the same task.
    QString prompt;
    QString repository;
    QString base;
    ToolKey tool;
    QString model;
    QString effort;
    Environment environment;

    static void fields(auto &self, auto &&field)
    {
        field("submission", self.submission);
        field("prompt", self.prompt);
        field("repository", self.repository);
        field("base", self.base);
        field("tool", self.tool);
        field("model", self.model);
        field("effort", self.effort);
        field("environment", self.environment);
    }
};

struct TaskDetails {
    Task task;
    QString prompt; ///< The latest request.
    QString output;
    std::vector<RunRecord> runs;
    std::vector<Hold> holds; ///< Those that keep it in the queue.

    static void fields(auto &self, auto &&field)
    {
        Task::fields(self.task, field);
        field("prompt", self.prompt);
        field("output", self.output);
        field("runs", self.runs);
        field("holds", self.holds);
    }
};

inline constexpr qint64 kLargestTaskPage = 1000;

struct TaskPage {
    std::vector<Task> tasks; ///< Newest first.
    bool hasOlder = false;

    static void fields(auto &self, auto &&field)
    {
        field("tasks", self.tasks);
        field("has_older", self.hasOlder);
    }
};

struct EventPage {
    std::vector<Event> events;
    bool hasMore = false;

    static void fields(auto &self, auto &&field)
    {
        field("events", self.events);
        field("has_more", self.hasMore);
    }
};

/// The tasks that have finished lately, oldest first.
struct FinishedTasks {
    std::vector<Task> tasks;
    qint64 count = 0; ///< Of all that finished under this engine.

    static void fields(auto &self, auto &&field)
    {
        field("tasks", self.tasks);
        field("count", self.count);
    }
};

enum class EngineState {
    Running,
    Draining,
    Stopping,
    Stopped, ///< It answers questions about tasks, starts none, and exits when nobody is asking.
};

constexpr auto namesOf(EngineState)
{
    using enum EngineState;
    return std::to_array<Named<EngineState>>(
        {{Running, "running"}, {Draining, "draining"}, {Stopping, "stopping"}, {Stopped, "stopped"}});
}

/// The next events of a task, and where it stands.
struct TaskProgress {
    std::vector<Event> events;
    bool hasMore = false;
    TaskState state = TaskState::Queued;
    QString detail; ///< What it waits for, other than a hold.
    std::vector<Hold> holds;
    EngineState engineState = EngineState::Running;
    qint64 revision = 0; ///< Of the engine's status.
    Usage usage;         ///< With what a live run has used so far.

    static void fields(auto &self, auto &&field)
    {
        field("events", self.events);
        field("has_more", self.hasMore);
        field("state", self.state);
        field("holds", self.holds);
        field("detail", self.detail);
        field("engine_state", self.engineState);
        field("usage", self.usage);
        field("revision", self.revision);
    }
};

struct ToolStatus {
    ToolKey key;
    QString name;
    std::optional<QString> path; ///< Empty when it is not found.
    QString install;
    QString signIn;  ///< The command.
    QString version; ///< This and the sign-in are known once the tool has been asked.
    std::optional<bool> signedIn;
    bool isBeingAsked = false;
    bool isBuiltIn = false;
    bool isInUse = true; ///< It is found, or has settings, or is one of the few that Hostler suggests.
    std::optional<Quota> quota;

    friend bool operator==(const ToolStatus &, const ToolStatus &) = default;

    static void fields(auto &self, auto &&field)
    {
        field("key", self.key);
        field("name", self.name);
        field("path", self.path);
        field("install", self.install);
        field("sign_in", self.signIn);
        field("version", self.version);
        field("signed_in", self.signedIn);
        field("being_asked", self.isBeingAsked);
        field("built_in", self.isBuiltIn);
        field("in_use", self.isInUse);
        field("quota", self.quota);
    }
};

struct Model {
    QString id;
    QString label;
    bool isDefault = false;
    QStringList efforts;
    QString defaultEffort;
    QMap<QString, QString> serviceTiers; ///< Labels by id. Only boards use them.

    static void fields(auto &self, auto &&field)
    {
        field("id", self.id);
        field("label", self.label);
        field("is_default", self.isDefault);
        field("efforts", self.efforts);
        field("default_effort", self.defaultEffort);
    }
};

struct LiveRun {
    RunId id;
    TaskId task;
    QString title;
    ToolKey tool;
    QString askedBy;
    QString directory;
    QDateTime startedAt;

    static void fields(auto &self, auto &&field)
    {
        field("id", self.id);
        field("task", self.task);
        field("title", self.title);
        field("tool", self.tool);
        field("asked_by", self.askedBy);
        field("directory", self.directory);
        field("started_at", self.startedAt);
    }
};

struct EngineStatus {
    EngineState state = EngineState::Stopped;
    std::optional<qint64> pid;
    QString version;
    qint64 revision = 0; ///< Grows with every change.
    int maxConcurrent = 0;
    std::vector<ToolStatus> tools;
    std::vector<BoardStatus> boards;
    std::vector<LiveRun> runs;
    std::vector<Hold> holds;
    std::vector<OwnerRequest> requests; ///< Those that wait.
    UpdateStatus update;

    std::vector<ToolStatus> toolsInUse() const
    {
        std::vector<ToolStatus> inUse = tools;
        std::erase_if(inUse, [](const ToolStatus &tool) { return !tool.isInUse; });
        return inUse;
    }

    bool hasTool() const
    {
        return std::ranges::any_of(tools, [](const ToolStatus &tool) { return tool.path.has_value(); });
    }

    qint64 queued() const
    {
        qint64 count = 0;
        for (const BoardStatus &board : boards)
            count += board.queued;
        return count;
    }

    static void fields(auto &self, auto &&field)
    {
        field("state", self.state);
        field("pid", self.pid);
        field("version", self.version);
        field("revision", self.revision);
        field("max_concurrent", self.maxConcurrent);
        field("tools", self.tools);
        field("boards", self.boards);
        field("runs", self.runs);
        field("holds", self.holds);
        field("requests", self.requests);
        field("update", self.update);
    }
};

} // namespace hostler
