#include "platform/common/file_calls.h"

#include "platform/windows/system.h"

#include <algorithm>
#include <random>

namespace hostler::platform {
namespace {

constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

/// A lock keeps others from reading the bytes under it, so it lies on one far past any content.
constexpr std::uint64_t kLockedByte = 1ULL << 62;

OVERLAPPED at(std::uint64_t offset)
{
    OVERLAPPED place{};
    place.Offset = static_cast<DWORD>(offset);
    place.OffsetHigh = static_cast<DWORD>(offset >> 32);
    return place;
}

DWORD atMostOneGigabyte(std::size_t size)
{
    return static_cast<DWORD>(std::min<std::size_t>(size, 1U << 30));
}

/// A reader or a virus scanner may have the file open for a moment, which makes the call fail with `inUse`.
template <typename Call>
std::error_code patiently(std::initializer_list<DWORD> inUse, Call call)
{
    constexpr int mostTries = 100;
    for (int tries = 1; !call(); ++tries) {
        if (tries == mostTries || std::ranges::count(inUse, ::GetLastError()) == 0)
            return lastError();
        ::Sleep(5);
    }
    return {};
}

std::pair<DWORD, DWORD> accessAndCreationFor(Opening opening)
{
    switch (opening) {
    case Opening::ToRead: break;
    case Opening::ToFlush: return {GENERIC_WRITE, OPEN_EXISTING};
    case Opening::NewToAppend: return {GENERIC_READ | GENERIC_WRITE, CREATE_NEW};
    case Opening::ToLock: return {GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS};
    }
    return {GENERIC_READ, OPEN_EXISTING};
}

} // namespace

Handle openFile(const std::string &path, Opening opening, std::error_code &error)
{
    const std::pair<DWORD, DWORD> how = accessAndCreationFor(opening);
    const std::wstring name = longPath(path);
    Handle file;
    error = patiently({ERROR_SHARING_VIOLATION}, [&] {
        file = owning(::CreateFileW(name.c_str(), how.first, kShareAll, forThisUserOnly(), how.second,
                                    FILE_ATTRIBUTE_NORMAL, nullptr));
        return static_cast<bool>(file);
    });
    return file;
}

std::size_t readSome(const Handle &file, std::span<char> buffer, std::error_code &error)
{
    DWORD count = 0;
    error = errorUnless(::ReadFile(rawOf(file), buffer.data(), atMostOneGigabyte(buffer.size()), &count, nullptr));
    return count;
}

std::size_t readFrom(const Handle &file, std::uint64_t offset, std::span<char> buffer)
{
    OVERLAPPED place = at(offset);
    DWORD count = 0;
    return ::ReadFile(rawOf(file), buffer.data(), atMostOneGigabyte(buffer.size()), &count, &place) ? count : 0;
}

std::size_t writeSome(const Handle &file, std::string_view bytes, std::error_code &error)
{
    // This offset means the end of the file, wherever a read has left its position.
    OVERLAPPED end = at(~0ULL);
    DWORD count = 0;
    error = errorUnless(::WriteFile(rawOf(file), bytes.data(), atMostOneGigabyte(bytes.size()), &count, &end));
    return count;
}

std::error_code flushFile(const Handle &file)
{
    return errorUnless(::FlushFileBuffers(rawOf(file)));
}

std::error_code makeFolder(const std::string &path)
{
    const std::wstring name = longPath(path);
    const std::error_code error = errorUnless(::CreateDirectoryW(name.c_str(), forThisUserOnly()));
    // For the root of a drive the error is another than that it exists.
    return ::GetFileAttributesW(name.c_str()) == INVALID_FILE_ATTRIBUTES ? error : std::error_code();
}

std::error_code renameOver(const std::string &from, const std::string &to)
{
    const std::wstring source = longPath(from);
    const std::wstring target = longPath(to);
    return patiently({ERROR_SHARING_VIOLATION, ERROR_ACCESS_DENIED},
                     [&] { return ::MoveFileExW(source.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING); });
}

void removeFile(const std::string &path)
{
    ::DeleteFileW(longPath(path).c_str());
}

std::error_code tryLock(const Handle &file, Locking locking)
{
    OVERLAPPED place = at(kLockedByte);
    const DWORD flags = LOCKFILE_FAIL_IMMEDIATELY | (locking == Locking::Exclusive ? LOCKFILE_EXCLUSIVE_LOCK : 0);
    return errorUnless(::LockFileEx(rawOf(file), flags, 0, 1, 0, &place));
}

void unlock(const Handle &file)
{
    OVERLAPPED place = at(kLockedByte);
    ::UnlockFileEx(rawOf(file), 0, 1, 0, &place);
}

std::uint64_t randomNumber()
{
    std::random_device random;
    return (std::uint64_t{random()} << 32) | random();
}

std::string finalPath(const std::string &path)
{
    const Handle file = owning(::CreateFileW(longPath(path).c_str(), 0, kShareAll, nullptr, OPEN_EXISTING,
                                             FILE_FLAG_BACKUP_SEMANTICS, nullptr));
    if (!file)
        return {};
    return plainPath(
        textFrom([&](wchar_t *out, DWORD size) { return ::GetFinalPathNameByHandleW(rawOf(file), out, size, 0); }));
}

std::string sharedLockFolder()
{
    const std::string folder = plainPath(textFrom([](wchar_t *out, DWORD size) { return ::GetTempPathW(size, out); }));
    return folder.substr(0, folder.find_last_not_of('/') + 1);
}

std::string pathOfNoFolder()
{
    // Any user can make C:\dev\null, and NUL is special only as a last name.
    return systemFile("kernel32.dll");
}

} // namespace hostler::platform
