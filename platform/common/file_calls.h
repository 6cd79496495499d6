#pragma once

// What `platform/files.h` is made of. Each system has its own code for these.

#include "platform/files.h"

namespace hostler::platform {

/// No child inherits the file, and one that is made is for this user only.
enum class Opening { ToRead, ToFlush, NewToAppend, ToLock };
Handle openFile(const std::string &path, Opening opening, std::error_code &error);

/// Returns 0 at the end of the file, and on an error.
std::size_t readSome(const Handle &file, std::span<char> buffer, std::error_code &error);
std::size_t readFrom(const Handle &file, std::uint64_t offset, std::span<char> buffer);
std::size_t writeSome(const Handle &file, std::string_view bytes, std::error_code &error);
std::error_code flushFile(const Handle &file);

/// For this user only. Its parent must exist, and it may.
std::error_code makeFolder(const std::string &path);
std::error_code renameOver(const std::string &from, const std::string &to);
void removeFile(const std::string &path);

enum class Locking { Exclusive, Shared };
/// Fails with `device_or_resource_busy` rather than wait.
std::error_code tryLock(const Handle &file, Locking locking);
void unlock(const Handle &file);

std::uint64_t randomNumber();
/// One of those in sixteen hexadecimal digits. This one is shared.
std::string randomName();

} // namespace hostler::platform
