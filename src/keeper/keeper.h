#pragma once

#include "keeper/deadlines.h"
#include "keeper/journal_writer.h"
#include "keeper/memory_watch.h"
#include "keeper/messages.h"
#include "platform/process_tree.h"

#include <array>
#include <deque>

namespace hostler::keeper {

/// Owns one run's process tree from its start to its end, with or without an engine.
/// Its memory does not grow with the traffic: output goes straight to the journal, input is fed from there, and while
/// the journal cannot be written the tool waits on its pipe.
class Keeper {
public:
    Keeper(const LaunchRecord &launch, JournalWriter journal, platform::Listener listener);

    /// Returns when the tree is gone and all that it printed is in the journal.
    ExitRecord run(platform::Command command);

private:
    using Clock = Deadlines::Clock;

    struct PendingInput {
        std::int64_t journalOffset = 0;
        std::size_t size = 0;
    };
    struct PlannedStop {
        Cause cause;
        Clock::time_point at;
    };

    void wait();
    void serveEngine();
    void obey(const Frame &message);
    void plan(const Stop &request);
    void takeInput(const Send &send);
    void feedTool();
    bool journalOutput();
    void tellEngine();
    void enforce();
    void stop(Cause cause);

    std::string m_runId;
    Limits m_limits;
    JournalWriter m_journal;
    platform::Listener m_listener;
    platform::ProcessTree m_tree;
    Deadlines m_deadlines;
    MemoryWatch m_memory;
    std::array<char, kChunkSize> m_buffer{};

    platform::Channel m_engine;
    std::string m_fromEngine;
    std::string m_toEngine;
    std::int64_t m_announced = 0;

    std::deque<PendingInput> m_input;
    std::int64_t m_inputReceived = 0;
    bool m_inputComplete = false;
    bool m_waitsForOwner = false;

    std::optional<PlannedStop> m_plannedStop;
    std::optional<Cause> m_cause;
    Clock::time_point m_killAt;
    std::optional<Clock::time_point> m_giveUpOnEngineAt;
};

} // namespace hostler::keeper
