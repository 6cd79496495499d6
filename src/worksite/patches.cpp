#include "worksite/patches.h"

namespace hostler {
namespace {

using libgit2::check;

constexpr qsizetype kLargestPatch = 24LL * 1024 * 1024;
/// A larger file is shown as a binary one, which bounds the memory of a diff.
constexpr git_off_t kLargestTextFile = 16LL * 1024 * 1024;

Result<void> addFile(git_patch *patch, const QString &folder, Detail detail, Changes &changes)
{
    const git_diff_delta *delta = git_patch_get_delta(patch);
    std::size_t added = 0;
    std::size_t removed = 0;
    HOSTLER_TRY(check(git_patch_line_stats(nullptr, &added, &removed, patch)));
    const QString path = folder + QString::fromUtf8(delta->new_file.path);
    FileChange &file = changes.files.emplace_back(FileChange{
        .path = delta->status == GIT_DELTA_RENAMED ? fill("%1%2 => %3", folder, delta->old_file.path, path) : path,
        .added = static_cast<qint64>(added),
        .removed = static_cast<qint64>(removed),
        .binary = (delta->flags & GIT_DIFF_FLAG_BINARY) != 0});
    if (detail == Detail::Summary)
        return {};
    git_buf text = GIT_BUF_INIT;
    HOSTLER_TRY(check(git_patch_to_buf(&text, patch)));
    const auto size = static_cast<qsizetype>(text.size);
    if (changes.patch.size() + size <= kLargestPatch) {
        changes.patch.append(text.ptr, size);
        file.patchBytes = size;
    } else {
        changes.patchIsCut = true;
    }
    git_buf_dispose(&text);
    return {};
}

} // namespace

git_diff_options diffOptions()
{
    git_diff_options options = GIT_DIFF_OPTIONS_INIT;
    options.max_size = kLargestTextFile;
    options.old_prefix = "a/";
    options.new_prefix = "b/";
    return options;
}

Result<void> addFilesOf(git_diff *diff, const QString &folder, Detail detail, Changes &changes,
                        const std::stop_token &stop)
{
    git_diff_find_options renames = GIT_DIFF_FIND_OPTIONS_INIT;
    renames.flags = GIT_DIFF_FIND_RENAMES | GIT_DIFF_FIND_EXACT_MATCH_ONLY;
    HOSTLER_TRY(check(git_diff_find_similar(diff, &renames)));
    for (std::size_t index = 0; index < git_diff_num_deltas(diff); ++index) {
        if (stop.stop_requested())
            return failure("The engine is stopping.");
        HOSTLER_LET(patch, libgit2::make(git_patch_free, git_patch_from_diff, diff, index));
        if (patch)
            HOSTLER_TRY(addFile(patch.get(), folder, detail, changes));
    }
    return {};
}

} // namespace hostler
