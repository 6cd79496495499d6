#pragma once

#include "core/fields.h"
#include "core/names.h"

#include <QDateTime>

namespace hostler {

using TaskId = Id<struct TaskKind>;
using RunId = Id<struct RunKind>;
using ToolKey = Id<struct ToolKind>;
using BoardId = Id<struct BoardIdKind>;

/// The most that one prompt or reply may hold.
inline constexpr qsizetype kLargestPromptBytes = 8LL * 1024 * 1024;

enum class TaskState { Queued, Running, Succeeded, Failed, Cancelled };

constexpr auto namesOf(TaskState)
{
    using enum TaskState;
    return std::to_array<Named<TaskState>>({{Queued, "queued"},
                                            {Running, "running"},
                                            {Succeeded, "succeeded"},
                                            {Failed, "failed"},
                                            {Cancelled, "cancelled"}});
}

constexpr bool isFinal(TaskState state)
{
    return state != TaskState::Queued && state != TaskState::Running;
}

/// Why a run ended.
enum class Ending {
    Completed,
    PartlyRefused,
    Refused,
    ToolFailed,
    NeverStarted,
    TimedOut,
    Stalled,
    TooMuchOutput,
    OutOfMemory,
    Cancelled,
    Interrupted,
    KeeperLost,
    DiskFull,
    RecordDamaged,
    SessionLost,
    UsageLimit,
    SignedOut,
    Denied,
    Expired,
    LeftOpen, ///< The tool ended well, but its board says that the task is not closed.
};

constexpr auto namesOf(Ending)
{
    using enum Ending;
    return std::to_array<Named<Ending>>({
        {Completed, "completed"},
        {PartlyRefused, "partly_refused"},
        {Refused, "refused"},
        {ToolFailed, "tool_failed"},
        {NeverStarted, "never_started"},
        {TimedOut, "timed_out"},
        {Stalled, "stalled"},
        {TooMuchOutput, "too_much_output"},
        {OutOfMemory, "out_of_memory"},
        {Cancelled, "cancelled"},
        {Interrupted, "interrupted"},
        {KeeperLost, "keeper_lost"},
        {DiskFull, "disk_full"},
        {RecordDamaged, "record_damaged"},
        {SessionLost, "session_lost"},
        {UsageLimit, "usage_limit"},
        {SignedOut, "signed_out"},
        {Denied, "denied"},
        {Expired, "expired"},
        {LeftOpen, "left_open"},
    });
}

/// Queued for the endings that are no fault of the task.
TaskState stateAfter(Ending ending);

/// Whether a board on a server has the task's result.
enum class Delivery { Pending, Delivered, Undelivered };

constexpr auto namesOf(Delivery)
{
    using enum Delivery;
    return std::to_array<Named<Delivery>>(
        {{Pending, "pending"}, {Delivered, "delivered"}, {Undelivered, "undelivered"}});
}

struct Usage {
    qint64 inputTokens = 0; ///< Without those read from or written to the cache.
    qint64 outputTokens = 0;
    qint64 cacheReadTokens = 0;
    qint64 cacheWriteTokens = 0;
    double costUsd = 0; ///< The tool's own estimate, where it gives one.

    Usage &operator+=(const Usage &other);
    friend bool operator==(const Usage &, const Usage &) = default;

    static void fields(auto &self, auto &&field)
    {
        field("input_tokens", self.inputTokens);
        field("output_tokens", self.outputTokens);
        field("cache_read_tokens", self.cacheReadTokens);
        field("cache_write_tokens", self.cacheWriteTokens);
        field("cost_usd", self.costUsd);
    }
};

/// Where a task's work comes from and where it is done.
struct Checkout {
    QString repository; ///< The user's own checkout. Empty for a task that works in a plain folder.
    QString gitFolder;  ///< The git folder that it shares with its worktrees.
    QString baseCommit;
    QString branch;
    QString directory; ///< Where the tool runs. The parent folder of a worktree is its worksite.

    friend bool operator==(const Checkout &, const Checkout &) = default;

    static void fields(auto &self, auto &&field)
    {
        field("repository", self.repository);
        field("git_directory", self.gitFolder);
        field("base_commit", self.baseCommit);
        field("branch", self.branch);
        field("directory", self.directory);
    }
};

/// Everything about a task but its texts, which may be large.
struct Task {
    TaskId id;
    BoardId board;
    QString title;
    ToolKey tool;
    QString model;
    QString effort;
    Checkout checkout;
    bool discarded = false;

    TaskState state = TaskState::Queued;
    std::optional<Ending> reason; ///< Of the last run for the current request.
    QString detail;
    std::optional<int> exitCode;
    QString session;
    Usage usage; ///< Of all runs.

    QDateTime createdAt;
    std::optional<QDateTime> startedAt; ///< Of the first run since it was last queued by hand.
    std::optional<QDateTime> endedAt;

    qint64 queuePosition = 0;
    qint64 earlierEvents = 0; ///< How many events it had when it was last queued by hand.
    bool requestSent = false; ///< Whether a tool has been started on the current request.
    int lostRuns = 0;         ///< In a row.

    QString askedBy;
    QString worksiteKey; ///< The tasks of a board that have the same one share a folder.
    QString worksite;
    QString usageModel;               ///< The model that the tool first named, to which all its tokens are booked.
    std::optional<Delivery> delivery; ///< Empty for a local task.
    QString page;                     ///< Where its board's web app shows it, below the board's own address.
    ToolKey standsInFor;              ///< The tool that was asked for, while `tool` is a fallback.
    ToolKey handedFrom;               ///< The tool that began the request, if `tool` took it over.
    QString ownSession;               ///< That of the own tool, until a fallback has gone further.
    bool isConfined = false;

    const ToolKey &ownTool() const { return standsInFor.text.isEmpty() ? tool : standsInFor; }
    bool isFinished() const { return isFinal(state); }
    friend bool operator==(const Task &, const Task &) = default;

    static void fields(auto &self, auto &&field)
    {
        field("id", self.id);
        field("board", self.board);
        field("title", self.title);
        field("tool", self.tool);
        field("model", self.model);
        field("effort", self.effort);
        Checkout::fields(self.checkout, field);
        field("discarded", self.discarded);
        field("state", self.state);
        field("reason", self.reason);
        field("detail", self.detail);
        field("exit_code", self.exitCode);
        field("session", self.session);
        Usage::fields(self.usage, field);
        field("created_at", self.createdAt);
        field("started_at", self.startedAt);
        field("ended_at", self.endedAt);
        field("queue_position", self.queuePosition);
        field("earlier_events", self.earlierEvents);
        field("request_sent", self.requestSent);
        field("lost_runs", self.lostRuns);
        field("asked_by", self.askedBy);
        field("worksite_key", self.worksiteKey);
        field("worksite", self.worksite);
        field("usage_model", self.usageModel);
        field("delivery", self.delivery);
        field("page", self.page);
        field("stands_in_for", self.standsInFor);
        field("handed_from", self.handedFrom);
        field("own_session", self.ownSession);
        field("confined", self.isConfined);
    }
};

/// One attempt at a task.
struct RunRecord {
    RunId id;
    TaskId task;
    QDateTime startedAt;
    std::optional<Ending> stopAskedAs;
    std::optional<QDateTime> endedAt;
    std::optional<Ending> ending;

    static void fields(auto &self, auto &&field)
    {
        field("id", self.id);
        field("task", self.task);
        field("started_at", self.startedAt);
        field("stop_asked_as", self.stopAskedAs);
        field("ended_at", self.endedAt);
        field("ending", self.ending);
    }
};

/// One window of a tool's plan, such as five hours or a week.
struct Quota {
    int usedPercent = 0;
    QDateTime resetsAt;
    QDateTime seenAt;

    friend bool operator==(const Quota &, const Quota &) = default;

    static void fields(auto &self, auto &&field)
    {
        field("used_percent", self.usedPercent);
        field("resets_at", self.resetsAt);
        field("seen_at", self.seenAt);
    }
};

/// What a run's tool has told of itself so far.
struct RunProgress {
    QString session;
    QString model;
    Usage usage;
    std::vector<Quota> quotas;
};

struct RunOutcome {
    Ending ending = Ending::ToolFailed;
    QString detail;
    std::optional<int> exitCode;
    QString answer;
    RunProgress progress;
    std::optional<QDateTime> limitEnds;
    QString credentials;           ///< The digest of those that the tool started with.
    bool hadOwnCredential = false; ///< The task brought one, so its limit or rejection says nothing about the tool.
    bool toolStarted = false;
};

} // namespace hostler
