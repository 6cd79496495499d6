#pragma once

// Files that only this user can read. Paths are UTF-8.

#include "platform/handle.h"

#include <chrono>
#include <span>
#include <string>
#include <string_view>
#include <system_error>

namespace hostler::platform {

enum class Durability { Cached, OnDisk };

/// Creates the folder and its missing parents. Folders that exist keep their permissions.
std::error_code makePrivateFolder(const std::string &path);

/// Readers see the old content or the new, never a part.
std::error_code replaceFile(const std::string &path, std::string_view content, Durability durability);

std::string readFile(const std::string &path, std::error_code &error);

/// Waits until what any process wrote to the file is on the disk. Returns whether it is.
bool flushToDisk(const std::string &path);

/// The absolute path with every link and junction resolved, and with forward slashes. Empty if it does not exist.
std::string finalPath(const std::string &path);

/// Where the locks lie that other programs take too, such as the stock Griglia worker.
std::string sharedLockFolder();

/// A path below which no file can ever be.
std::string pathOfNoFolder();

/// A new file that only grows.
class AppendFile {
public:
    /// Fails with `file_exists` rather than open an older file.
    static AppendFile create(const std::string &path, std::error_code &error);

    /// Returns how much was written, which on an error is less than all.
    std::size_t append(std::string_view bytes, std::error_code &error);
    std::size_t readAt(std::uint64_t offset, std::span<char> buffer) const;

private:
    Handle m_handle;
};

/// An exclusive lock that the system releases when its holder dies.
class FileLock {
public:
    /// Fails with `device_or_resource_busy` if another holder outlasts `patience`.
    static FileLock acquire(const std::string &path, std::chrono::milliseconds patience, std::error_code &error);
    static bool isHeld(const std::string &path);

private:
    Handle m_handle;
};

} // namespace hostler::platform
