#include "keeper/frame.h"

#include <algorithm>

namespace hostler::keeper {
namespace {

constexpr std::size_t kNumberSize = 8;
constexpr std::size_t kLengthAt = 1;
constexpr std::size_t kTimeAt = 5;
constexpr std::size_t kChecksumAt = 13;

void put(char *out, std::uint64_t value, std::size_t size)
{
    for (std::size_t index = 0; index < size; ++index)
        out[index] = static_cast<char>(value >> (8 * index));
}

std::uint64_t get(std::string_view bytes)
{
    std::uint64_t value = 0;
    for (std::size_t index = 0; index < bytes.size(); ++index)
        value |= std::uint64_t{static_cast<unsigned char>(bytes[index])} << (8 * index);
    return value;
}

std::uint32_t checksumOf(std::string_view frame)
{
    std::uint32_t hash = 2166136261U;
    for (const std::string_view part : {frame.substr(0, kChecksumAt), frame.substr(kHeaderSize)}) {
        for (const char byte : part)
            hash = (hash ^ static_cast<unsigned char>(byte)) * 16777619U;
    }
    return hash;
}

} // namespace

std::int64_t Frame::number(std::size_t index) const
{
    return static_cast<std::int64_t>(get(textAfterNumbers(index).substr(0, kNumberSize)));
}

std::string_view Frame::textAfterNumbers(std::size_t count) const
{
    return payload.substr(std::min(payload.size(), count * kNumberSize));
}

void appendFrame(std::string &out, Tag tag, std::initializer_list<std::int64_t> numbers, std::string_view text)
{
    const std::size_t start = out.size();
    out.resize(start + kHeaderSize + (numbers.size() * kNumberSize));
    out.append(text);

    char *frame = out.data() + start;
    const auto now = std::chrono::system_clock::now().time_since_epoch();
    frame[0] = static_cast<char>(tag);
    put(frame + kLengthAt, out.size() - start - kHeaderSize, 4);
    put(frame + kTimeAt, std::chrono::duration_cast<std::chrono::milliseconds>(now).count(), 8);
    for (std::size_t index = 0; const std::int64_t number : numbers)
        put(frame + kHeaderSize + (kNumberSize * index++), number, kNumberSize);
    put(frame + kChecksumAt, checksumOf(std::string_view(out).substr(start)), 4);
}

Decoded decodeFrame(std::string_view bytes, std::size_t largestPayload)
{
    if (bytes.size() < kHeaderSize)
        return {.status = Decoded::Status::Incomplete};
    const std::size_t length = get(bytes.substr(kLengthAt, 4));
    if (length > largestPayload)
        return {.status = Decoded::Status::Damaged};
    if (bytes.size() < kHeaderSize + length)
        return {.status = Decoded::Status::Incomplete};
    if (get(bytes.substr(kChecksumAt, 4)) != checksumOf(bytes.substr(0, kHeaderSize + length)))
        return {.status = Decoded::Status::Damaged};
    const std::chrono::milliseconds time(get(bytes.substr(kTimeAt, 8)));
    return {.status = Decoded::Status::Whole,
            .frame = {.tag = static_cast<Tag>(bytes[0]),
                      .time = std::chrono::system_clock::time_point(time),
                      .payload = bytes.substr(kHeaderSize, length)}};
}

std::string versionFrame()
{
    std::string out;
    appendFrame(out, Tag::Version, {kFormatVersion});
    return out;
}

bool isReadableVersion(const Frame &frame)
{
    return frame.tag == Tag::Version && frame.number() == kFormatVersion;
}

} // namespace hostler::keeper
