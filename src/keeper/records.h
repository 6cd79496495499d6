#pragma once

// What the engine and a keeper leave for each other in a run's folder.

#include "platform/process_tree.h"

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace hostler::keeper {

/// Every process of a run has its id in this variable, so that the tree can be found without its keeper.
inline constexpr const char *kRunIdVariable = "HOSTLER_RUN_ID";

/// With this and a launch record, the keeper's program is the first step inside a sandbox.
inline constexpr const char *kInsideArgument = "--inside";

struct RunFiles {
    std::string folder;

    std::string launch() const { return folder + "/launch"; }
    std::string journal() const { return folder + "/journal"; }
    std::string exit() const { return folder + "/exit"; }
    /// All that a confined tool sees of this folder.
    std::string inside() const { return folder + "/inside"; }
    std::string lock() const { return folder + "/lock"; }
    std::string socket() const { return folder + "/socket"; }
};

/// A zero duration or size means no limit.
struct Limits {
    std::chrono::milliseconds run{};
    std::chrono::milliseconds idle{};
    std::chrono::milliseconds grace{}; ///< From the polite request to the kill.
    std::int64_t journalBytes = 0;
    std::chrono::milliseconds withoutEngine{};
    std::int64_t memoryBytes = 0;
};

struct LaunchRecord {
    std::string runId;
    platform::Command command;
    Limits limits;
};

/// The first thing that ended the run. The values are stored.
enum class Cause : std::uint8_t {
    Exited = 1,
    NeverStarted = 2,
    Released = 3, ///< The tool had given its result, and stayed.
    Cancelled = 4,
    Interrupted = 5,
    TimedOut = 6,
    Stalled = 7,
    TooMuchOutput = 8,
    KeeperEnded = 9,
    OutOfMemory = 10,
};

std::optional<Cause> causeFrom(std::int64_t number);

/// Written last: when it exists, the tree is gone and the journal is whole.
struct ExitRecord {
    Cause cause = Cause::Exited;
    platform::ExitStatus status;
    std::error_code startError;
};

std::string encode(const LaunchRecord &record);
std::string encode(const ExitRecord &record);
/// Empty when the record is damaged, cut off or of a newer format.
std::optional<LaunchRecord> decodeLaunchRecord(std::string_view bytes);
std::optional<ExitRecord> decodeExitRecord(std::string_view bytes);

} // namespace hostler::keeper
