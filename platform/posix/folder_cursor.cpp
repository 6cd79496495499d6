#include "platform/common/folder_cursor.h"

#include "platform/posix/descriptors.h"
#include "platform/posix/mounts.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace hostler::platform {
namespace {

constexpr int kFolderFlags = O_RDONLY | O_DIRECTORY | O_CLOEXEC;
constexpr std::uint64_t kBlockSize = 512;

Handle openBelow(const Handle &folder, const char *name)
{
    return Handle(retryInterrupted([&] { return ::openat(fdOf(folder), name, kFolderFlags | O_NOFOLLOW); }));
}

} // namespace

FolderCursor FolderCursor::open(const std::filesystem::path &folder, Purpose purpose, std::error_code &error)
{
    FolderCursor cursor;
    cursor.m_purpose = purpose;
    cursor.m_folder = Handle(retryInterrupted([&] { return ::open(folder.c_str(), kFolderFlags); }));
    error = errorUnless(static_cast<bool>(cursor.m_folder));
    return cursor;
}

std::vector<FolderCursor::Name> FolderCursor::names(std::error_code &error) const
{
    const int copy = ::fcntl(fdOf(m_folder), F_DUPFD_CLOEXEC, 0);
    DIR *listing = copy < 0 ? nullptr : ::fdopendir(copy);
    if (!listing) {
        error = lastError();
        Handle(copy).close();
        return {};
    }
    std::vector<Name> found;
    const auto next = [listing] {
        errno = 0;
        return ::readdir(listing);
    };
    while (const dirent *entry = next()) {
        if (const std::string_view name = entry->d_name; name != "." && name != "..")
            found.emplace_back(name);
    }
    error = lastError();
    ::closedir(listing);
    return found;
}

FolderCursor::Entry FolderCursor::describe(const Name &name, std::error_code &error) const
{
    struct stat status{};
    error = errorUnless(::fstatat(fdOf(m_folder), name.c_str(), &status, AT_SYMLINK_NOFOLLOW) == 0);
    Entry entry{.isFolder = S_ISDIR(status.st_mode), .bytes = status.st_blocks * kBlockSize};
    if (!entry.isFolder && status.st_nlink > 1)
        entry.sharedId = status.st_ino;
    return entry;
}

std::error_code FolderCursor::remove(const Name &name) const
{
    if (::unlinkat(fdOf(m_folder), name.c_str(), 0) == 0)
        return {};
    const std::error_code asFile = lastError();
    if (::unlinkat(fdOf(m_folder), name.c_str(), AT_REMOVEDIR) == 0)
        return {};
    return errno == ENOTDIR ? asFile : lastError();
}

std::error_code FolderCursor::enter(const Name &name, Mounts mounts)
{
    if (mounts == Mounts::Refuse && isMountPoint(m_folder, name))
        return std::make_error_code(std::errc::cross_device_link);
    Handle child = openBelow(m_folder, name.c_str());
    if (!child && errno == EACCES && m_purpose == Purpose::Remove) {
        ::fchmodat(fdOf(m_folder), name.c_str(), S_IRWXU, AT_SYMLINK_NOFOLLOW);
        child = openBelow(m_folder, name.c_str());
    }
    struct stat here{};
    struct stat there{};
    if (!child || ::fstat(fdOf(m_folder), &here) != 0 || ::fstat(fdOf(child), &there) != 0)
        return lastError();
    if (m_purpose == Purpose::Remove && (there.st_mode & S_IRWXU) != S_IRWXU)
        ::fchmod(fdOf(child), S_IRWXU);
    // From a folder that cannot be searched there is no way back.
    if (::faccessat(fdOf(child), ".", X_OK, AT_EACCESS) != 0)
        return lastError();
    // Not kept open: a tree may be deeper than a process has descriptors.
    m_ancestors.push_back({.device = static_cast<std::uint64_t>(here.st_dev), .id = here.st_ino});
    m_folder = std::move(child);
    return {};
}

std::error_code FolderCursor::leave()
{
    m_folder = openBelow(m_folder, "..");
    struct stat here{};
    if (!m_folder || ::fstat(fdOf(m_folder), &here) != 0)
        return lastError();
    const Ancestor expected = std::move(m_ancestors.back());
    m_ancestors.pop_back();
    // Otherwise the folder was moved while we were in it.
    const bool isSame = static_cast<std::uint64_t>(here.st_dev) == expected.device && here.st_ino == expected.id;
    return isSame ? std::error_code() : std::make_error_code(std::errc::device_or_resource_busy);
}

} // namespace hostler::platform
