#include "platform/folder_tree.h"

#include "platform/common/folder_cursor.h"

#include <functional>
#include <set>

namespace hostler::platform {
namespace {

using Name = FolderCursor::Name;
using Purpose = FolderCursor::Purpose;
using Visit = std::function<std::error_code(const FolderCursor &, const Name &, const FolderCursor::Entry &)>;

/// An entry, and a cursor in the folder that holds it.
struct Place {
    FolderCursor cursor;
    Name name;
};

Place placeOf(const std::string &text, Purpose purpose, std::error_code &error)
{
    std::filesystem::path path(std::u8string(text.begin(), text.end()));
    // The system would follow a link whose name has a slash after it.
    if (!path.has_filename())
        path = path.parent_path();
    if (!path.has_filename() || path.filename() == "." || path.filename() == "..") {
        error = std::make_error_code(std::errc::invalid_argument);
        return {};
    }
    return {FolderCursor::open(path.has_parent_path() ? path.parent_path() : ".", purpose, error), path.filename()};
}

/// Visits each entry, a folder after its content. It goes on past errors, and returns the first that matters.
/// Not recursive, since a tree may be deeper than the stack.
std::error_code walk(const std::string &path, Purpose purpose, const std::stop_token &stop, const Visit &visit)
{
    struct Level {
        Name name;
        FolderCursor::Entry entry;
        std::vector<Name> left;
    };
    std::error_code first;
    const auto note = [&](std::error_code error) {
        const bool isHarmless = error == std::errc::no_such_file_or_directory
                                || (purpose == Purpose::Read && error == std::errc::cross_device_link);
        if (!first && !isHarmless)
            first = error;
    };
    std::error_code error;
    auto [cursor, root] = placeOf(path, purpose, error);
    note(error);
    std::vector<Level> levels{{.left = error ? std::vector<Name>() : std::vector{root}}};
    while (levels.size() > 1 || !levels.back().left.empty()) {
        if (stop.stop_requested())
            return std::make_error_code(std::errc::operation_canceled);
        if (levels.back().left.empty()) {
            if (const auto lost = cursor.leave())
                return lost;
            note(visit(cursor, levels.back().name, levels.back().entry));
            levels.pop_back();
            continue;
        }
        const Name name = std::move(levels.back().left.back());
        levels.back().left.pop_back();
        const FolderCursor::Entry entry = cursor.describe(name, error);
        const bool mayBeMount = purpose == Purpose::Read && levels.size() == 1;
        if (!error && entry.isFolder)
            error = cursor.enter(name, mayBeMount ? FolderCursor::Mounts::Enter : FolderCursor::Mounts::Refuse);
        if (!error && entry.isFolder)
            levels.push_back({.name = name, .entry = entry, .left = cursor.names(error)});
        else if (!error)
            error = visit(cursor, name, entry);
        note(error);
    }
    return first;
}

} // namespace

bool isPlainFolder(const std::string &path)
{
    std::error_code error;
    const Place place = placeOf(path, Purpose::Read, error);
    return !error && place.cursor.describe(place.name, error).isFolder;
}

std::optional<std::uint64_t> sizeOfTree(const std::string &path, const std::stop_token &stop)
{
    std::uint64_t total = 0;
    std::set<std::uint64_t> counted;
    const auto error =
        walk(path, Purpose::Read, stop, [&](const auto &, const Name &, const FolderCursor::Entry &entry) {
            if (!entry.sharedId || counted.insert(*entry.sharedId).second)
                total += entry.bytes;
            return std::error_code();
        });
    return error ? std::nullopt : std::optional(total);
}

std::error_code removeTree(const std::string &path, const std::stop_token &stop)
{
    return walk(path, Purpose::Remove, stop,
                [](const FolderCursor &cursor, const Name &name, const auto &) { return cursor.remove(name); });
}

} // namespace hostler::platform
