#include "keeper/messages.h"

namespace hostler::keeper {

Hello Hello::from(const Frame &frame)
{
    return {.runId = frame.textAfterNumbers(1), .inputReceived = frame.number()};
}

Send Send::from(const Frame &frame)
{
    return {.offset = frame.number(), .bytes = frame.textAfterNumbers(1)};
}

Stop Stop::from(const Frame &frame)
{
    return {.cause = causeFrom(frame.number(0)).value_or(Cause::Interrupted),
            .delay = std::chrono::milliseconds(frame.number(1))};
}

std::string encode(const Hello &hello)
{
    std::string out = versionFrame();
    appendFrame(out, Tag::Hello, {hello.inputReceived}, hello.runId);
    return out;
}

std::string encode(const Send &send)
{
    std::string out;
    for (std::size_t done = 0; done < send.bytes.size(); done += kChunkSize)
        appendFrame(out, Tag::Send, {send.offset + static_cast<std::int64_t>(done)},
                    send.bytes.substr(done, kChunkSize));
    return out;
}

std::string encode(const Stop &stop)
{
    std::string out;
    appendFrame(out, Tag::Stop, {static_cast<int>(stop.cause), stop.delay.count()});
    return out;
}

std::string encode(Tag tag)
{
    std::string out;
    appendFrame(out, tag, {});
    return out;
}

} // namespace hostler::keeper
