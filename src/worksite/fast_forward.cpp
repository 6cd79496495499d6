#include "worksite/fast_forward.h"

#include "core/files.h"

#include <filesystem>

namespace hostler {
namespace {

namespace fs = std::filesystem;

QString textOf(const fs::path &path)
{
    return QString::fromStdString(path.generic_string());
}

bool isFileOrLink(const fs::path &path)
{
    std::error_code absent;
    const fs::file_status status = fs::symlink_status(path, absent);
    return fs::is_regular_file(status) || fs::is_symlink(status);
}

/// Files as they were. Git replaces a file rather than writing into it, so a hard link keeps its content.
class Backup {
public:
    explicit Backup(fs::path folder)
        : m_folder(std::move(folder))
    {
    }

    Result<void> add(const fs::path &file)
    {
        // Behind a link lies something else, which git leaves alone.
        const QString parent = textOf(file.parent_path());
        if (resolvedPath(parent) != parent)
            return {};
        if (!isFileOrLink(file)) {
            m_absent.push_back(file);
            return {};
        }
        const fs::path copy = m_folder / std::to_string(m_kept.size());
        std::error_code error;
        fs::create_hard_link(file, copy, error);
        if (error)
            fs::copy(file, copy, fs::copy_options::copy_symlinks, error);
        if (error)
            return failure("Cannot keep a copy of %1: %2.", textOf(file), causeOf(error));
        m_kept.emplace_back(file, copy);
        return {};
    }

    Result<void> restore() const
    {
        std::error_code error;
        for (const fs::path &file : m_absent) {
            if (isFileOrLink(file))
                fs::remove(file, error);
        }
        for (const auto &[file, copy] : m_kept) {
            if (!isFileOrLink(file))
                fs::remove(file, error); // An empty folder that git made in its place.
            fs::create_directories(file.parent_path(), error);
            fs::rename(copy, file, error);
            if (error)
                return failure("%1 could not be put back (%2). Its content is in %3.", textOf(file), causeOf(error),
                               textOf(copy));
        }
        return {};
    }

private:
    fs::path m_folder;
    std::vector<fs::path> m_absent;
    std::vector<std::pair<fs::path, fs::path>> m_kept;
};

} // namespace

Result<void> fastForward(const Git &git, const QString &folder, const QString &from, const QString &to)
{
    HOSTLER_LET(own, git.text({"rev-parse", "--absolute-git-dir"}));
    HOSTLER_LET(paths, git.items({"diff-tree", "-r", "-z", "--name-only", "--no-renames", from, to}));
    const QString backupFolder = own + "/hostler-apply";
    HOSTLER_TRY(removeAll(backupFolder));
    HOSTLER_TRY(makePrivateFolder(backupFolder));
    Backup backup(backupFolder.toStdString());
    HOSTLER_TRY(backup.add(resolvedPath(own + "/index").toStdString()));
    for (const QByteArray &path : paths)
        HOSTLER_TRY(backup.add(fs::path(resolvedPath(folder).toStdString()) / path.toStdString()));

    const auto moved = git.outlivingUs(backupFolder + "/errors")
                           .withVariable("GIT_REFLOG_ACTION", "hostler task apply")
                           .run({"merge", "--ff-only", "--quiet", "--no-autostash", "--no-overwrite-ignore", to});
    const bool isDone = moved || git.text({"rev-parse", "HEAD"}).valueOr({}) == to;
    if (const auto restored = isDone ? Result<void>() : backup.restore(); !restored)
        return failure("The checkout is half changed: %1 %2", restored.error().message, moved.error().message);
    std::ignore = removeAll(backupFolder);
    return isDone ? Result<void>() : failure("Nothing was changed. %1", moved.error().message);
}

} // namespace hostler
