#include "keeper/records.h"

#include "keeper/frame.h"

#include <algorithm>
#include <array>

namespace hostler::keeper {
namespace {

/// What an error's number may belong to. The order is stored.
std::array<const std::error_category *, 3> errorCategories()
{
    return {&std::generic_category(), &std::system_category(),
            &platform::errorOf(platform::Refusal::UnsafeBatchFile).category()};
}

std::int64_t categoryNumberOf(std::error_code error)
{
    const auto categories = errorCategories();
    return std::ranges::find(categories, &error.category()) - categories.begin();
}

std::error_code errorFrom(const Frame &field)
{
    const auto categories = errorCategories();
    const auto index = static_cast<std::size_t>(field.number(1));
    return {static_cast<int>(field.number(0)), *categories[index < categories.size() ? index : 0]};
}

/// Returns whether the record was whole.
template <typename Visit>
bool forEachField(std::string_view bytes, Visit visit)
{
    for (bool first = true;; first = false) {
        const auto [status, frame] = decodeFrame(bytes, bytes.size());
        if (status != Decoded::Status::Whole || (first && !isReadableVersion(frame)))
            return false;
        if (frame.tag == Tag::End)
            return true;
        visit(frame);
        bytes.remove_prefix(frame.size());
    }
}

} // namespace

std::optional<Cause> causeFrom(std::int64_t number)
{
    if (number < static_cast<int>(Cause::Exited) || number > static_cast<int>(Cause::OutOfMemory))
        return std::nullopt;
    return static_cast<Cause>(number);
}

std::string encode(const LaunchRecord &record)
{
    std::string out = versionFrame();
    appendFrame(out, Tag::RunId, {}, record.runId);
    for (const std::string &argument : record.command.arguments)
        appendFrame(out, Tag::Argument, {}, argument);
    for (const std::string &variable : record.command.environment)
        appendFrame(out, Tag::Variable, {}, variable);
    appendFrame(out, Tag::Folder, {}, record.command.folder);
    const Limits &limits = record.limits;
    appendFrame(out, Tag::Limits,
                {limits.run.count(), limits.idle.count(), limits.grace.count(), limits.journalBytes,
                 limits.withoutEngine.count(), limits.memoryBytes});
    appendFrame(out, Tag::End, {});
    return out;
}

std::optional<LaunchRecord> decodeLaunchRecord(std::string_view bytes)
{
    using std::chrono::milliseconds;
    LaunchRecord record;
    const bool whole = forEachField(bytes, [&](const Frame &field) {
        if (field.tag == Tag::RunId) {
            record.runId = field.payload;
        } else if (field.tag == Tag::Argument) {
            record.command.arguments.emplace_back(field.payload);
        } else if (field.tag == Tag::Variable) {
            record.command.environment.emplace_back(field.payload);
        } else if (field.tag == Tag::Folder) {
            record.command.folder = field.payload;
        } else if (field.tag == Tag::Limits) {
            record.limits = {.run = milliseconds(field.number(0)),
                             .idle = milliseconds(field.number(1)),
                             .grace = milliseconds(field.number(2)),
                             .journalBytes = field.number(3),
                             .withoutEngine = milliseconds(field.number(4)),
                             .memoryBytes = field.number(5)};
        }
    });
    if (!whole || record.command.arguments.empty())
        return std::nullopt;
    return record;
}

std::string encode(const ExitRecord &record)
{
    std::string out = versionFrame();
    appendFrame(out, Tag::Cause, {static_cast<int>(record.cause)});
    if (record.status.code)
        appendFrame(out, Tag::Code, {*record.status.code});
    if (record.status.signal)
        appendFrame(out, Tag::Signal, {*record.status.signal});
    if (record.startError)
        appendFrame(out, Tag::SystemError, {record.startError.value(), categoryNumberOf(record.startError)});
    appendFrame(out, Tag::End, {});
    return out;
}

std::optional<ExitRecord> decodeExitRecord(std::string_view bytes)
{
    ExitRecord record;
    std::optional<Cause> cause;
    const bool whole = forEachField(bytes, [&](const Frame &field) {
        const int number = static_cast<int>(field.number());
        if (field.tag == Tag::Cause)
            cause = causeFrom(number);
        else if (field.tag == Tag::Code)
            record.status.code = number;
        else if (field.tag == Tag::Signal)
            record.status.signal = number;
        else if (field.tag == Tag::SystemError)
            record.startError = errorFrom(field);
    });
    if (!whole || !cause)
        return std::nullopt;
    record.cause = *cause;
    return record;
}

} // namespace hostler::keeper
