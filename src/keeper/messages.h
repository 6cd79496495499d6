#pragma once

// What the engine and a keeper say on the run's socket. Each message is safe to send twice.

#include "keeper/frame.h"
#include "keeper/records.h"

namespace hostler::keeper {

/// The keeper's first words, after the Version frame.
struct Hello {
    std::string_view runId;
    std::int64_t inputReceived = 0;

    static Hello from(const Frame &frame);
};

/// Bytes for the tool, with their place in all that it is sent. The keeper drops those it already has.
struct Send {
    std::int64_t offset = 0;
    std::string_view bytes;

    static Send from(const Frame &frame);
};

/// Ends the tree after `delay`, unless it ends by itself or for another cause first.
struct Stop {
    Cause cause = Cause::Cancelled;
    std::chrono::milliseconds delay{};

    static Stop from(const Frame &frame);
};

std::string encode(const Hello &hello);
std::string encode(const Send &send);
std::string encode(const Stop &stop);
/// For the messages that carry nothing, such as Grew: the journal has more.
std::string encode(Tag tag);

} // namespace hostler::keeper
