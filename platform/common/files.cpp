#include "platform/files.h"

#include "platform/common/file_calls.h"

#include <array>
#include <cinttypes>
#include <cstdio>
#include <thread>

namespace hostler::platform {
namespace {

std::size_t writeAll(const Handle &file, std::string_view bytes, std::error_code &error)
{
    error.clear();
    std::size_t done = 0;
    while (done < bytes.size() && !error)
        done += writeSome(file, bytes.substr(done), error);
    return done;
}

} // namespace

std::string randomName()
{
    std::array<char, 17> digits{};
    std::snprintf(digits.data(), digits.size(), "%016" PRIx64, randomNumber());
    return digits.data();
}

std::error_code makePrivateFolder(const std::string &path)
{
    const std::error_code error = makeFolder(path);
    const auto slash = path.find_last_of("/\\");
    if (error != std::errc::no_such_file_or_directory || slash == 0 || slash == std::string::npos)
        return error;
    if (const auto ofParent = makePrivateFolder(path.substr(0, slash)))
        return ofParent;
    return makeFolder(path);
}

std::error_code replaceFile(const std::string &path, std::string_view content, Durability durability)
{
    const std::string draft = path + '.' + randomName();
    std::error_code error;
    Handle file = openFile(draft, Opening::NewToAppend, error);
    if (error)
        return error;
    writeAll(file, content, error);
    if (!error && durability == Durability::OnDisk)
        error = flushFile(file);
    file.close();
    if (!error)
        error = renameOver(draft, path);
    if (error)
        removeFile(draft);
    return error;
}

std::string readFile(const std::string &path, std::error_code &error)
{
    const Handle file = openFile(path, Opening::ToRead, error);
    std::string content;
    std::array<char, 4096> buffer{};
    while (const std::size_t count = file ? readSome(file, buffer, error) : 0)
        content.append(buffer.data(), count);
    return content;
}

bool flushToDisk(const std::string &path)
{
    std::error_code error;
    const Handle file = openFile(path, Opening::ToFlush, error);
    return file && !flushFile(file);
}

AppendFile AppendFile::create(const std::string &path, std::error_code &error)
{
    AppendFile file;
    file.m_handle = openFile(path, Opening::NewToAppend, error);
    return file;
}

std::size_t AppendFile::append(std::string_view bytes, std::error_code &error)
{
    return writeAll(m_handle, bytes, error);
}

std::size_t AppendFile::readAt(std::uint64_t offset, std::span<char> buffer) const
{
    return readFrom(m_handle, offset, buffer);
}

FileLock FileLock::acquire(const std::string &path, std::chrono::milliseconds patience, std::error_code &error)
{
    FileLock lock;
    lock.m_handle = openFile(path, Opening::ToLock, error);
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (lock.m_handle) {
        error = tryLock(lock.m_handle, Locking::Exclusive);
        if (error != std::errc::device_or_resource_busy || std::chrono::steady_clock::now() >= deadline)
            break;
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    return lock;
}

bool FileLock::isHeld(const std::string &path)
{
    std::error_code error;
    const Handle file = openFile(path, Opening::ToRead, error);
    if (file)
        error = tryLock(file, Locking::Shared);
    // Closing is not enough: a child that another thread has just forked shares the lock.
    if (!error)
        unlock(file);
    return error == std::errc::device_or_resource_busy;
}

} // namespace hostler::platform
