#pragma once

// The one encoding of the keeper's files and of its socket: frames of
//   tag (1 byte), payload length (4), Unix time in ms (8), FNV-1a checksum of the rest (4), payload,
// with numbers in little-endian order. Every file and connection opens with a Version frame, and readers pass over
// tags they do not know.

#include <chrono>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

namespace hostler::keeper {

inline constexpr std::int64_t kFormatVersion = 1;
inline constexpr std::size_t kHeaderSize = 17;
/// The largest piece of a stream that one frame carries.
inline constexpr std::size_t kChunkSize = 32UL * 1024;
/// No frame of a journal or a connection is larger, so a length above it is damage.
inline constexpr std::size_t kLargestStreamPayload = 2 * kChunkSize;

/// The values are stored: never reuse one.
enum class Tag : std::uint8_t {
    Version = 1,
    End = 2, ///< Closes a record, so that a cut-off one shows.
    // The launch record
    RunId = 10,
    Argument = 11,
    Variable = 12,
    Folder = 13,
    Limits = 14,
    // The journal
    Output = 20,
    Errors = 21,
    Input = 22,
    Stopping = 23,
    // The exit record
    Cause = 30,
    Code = 31,
    Signal = 32,
    SystemError = 33,
    // The connection
    Hello = 40,
    Grew = 41,
    Send = 42,
    CloseInput = 43,
    Stop = 44,
    OwnerIsAsked = 45,
    OwnerHasAnswered = 46,
};

struct Frame {
    Tag tag = Tag::End;
    std::chrono::system_clock::time_point time;
    std::string_view payload;

    std::size_t size() const { return kHeaderSize + payload.size(); }
    /// For a payload that opens with 8-byte numbers. A missing one reads as 0.
    std::int64_t number(std::size_t index = 0) const;
    std::string_view textAfterNumbers(std::size_t count) const;
};

struct Decoded {
    enum class Status { Whole, Incomplete, Damaged };
    Status status = Status::Incomplete;
    Frame frame;
};

void appendFrame(std::string &out, Tag tag, std::initializer_list<std::int64_t> numbers, std::string_view text = {});
/// Reads the frame at the start of `bytes`. Its payload points into them.
Decoded decodeFrame(std::string_view bytes, std::size_t largestPayload = kLargestStreamPayload);

std::string versionFrame();
bool isReadableVersion(const Frame &frame);

} // namespace hostler::keeper
