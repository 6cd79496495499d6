#include "platform/files.h"

#include "platform/posix/descriptors.h"

#include <array>
#include <thread>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace hostler::platform {
namespace {

Handle openFile(const std::string &path, int flags, std::error_code &error)
{
    Handle file(retryInterrupted([&] { return ::open(path.c_str(), flags | O_CLOEXEC, S_IRUSR | S_IWUSR); }));
    error = file ? std::error_code() : lastError();
    return file;
}

std::size_t writeAll(const Handle &file, std::string_view bytes, std::error_code &error)
{
    error.clear();
    std::size_t done = 0;
    while (done < bytes.size()) {
        const auto count =
            retryInterrupted([&] { return ::write(fdOf(file), bytes.data() + done, bytes.size() - done); });
        if (count < 0) {
            error = lastError();
            break;
        }
        done += count;
    }
    return done;
}

} // namespace

void Handle::close()
{
    if (*this)
        ::close(static_cast<int>(std::exchange(m_value, -1)));
}

std::error_code makePrivateFolder(const std::string &path)
{
    const auto make = [&] { return ::mkdir(path.c_str(), S_IRWXU) == 0 || errno == EEXIST; };
    if (make())
        return {};
    const auto slash = path.find_last_of('/');
    if (errno != ENOENT || slash == 0 || slash == std::string::npos)
        return lastError();
    if (const auto error = makePrivateFolder(path.substr(0, slash)))
        return error;
    return make() ? std::error_code() : lastError();
}

std::error_code replaceFile(const std::string &path, std::string_view content, Durability durability)
{
    std::string draft = path + ".XXXXXX";
    const Handle file(::mkostemp(draft.data(), O_CLOEXEC));
    if (!file)
        return lastError();
    std::error_code error;
    writeAll(file, content, error);
    if (!error && durability == Durability::OnDisk && ::fsync(fdOf(file)) != 0)
        error = lastError();
    if (!error && ::rename(draft.c_str(), path.c_str()) != 0)
        error = lastError();
    if (error)
        ::unlink(draft.c_str());
    return error;
}

std::string readFile(const std::string &path, std::error_code &error)
{
    const Handle file = openFile(path, O_RDONLY, error);
    std::string content;
    std::array<char, 4096> buffer{};
    while (!error) {
        const auto count = retryInterrupted([&] { return ::read(fdOf(file), buffer.data(), buffer.size()); });
        if (count < 0)
            error = lastError();
        if (count <= 0)
            break;
        content.append(buffer.data(), count);
    }
    return content;
}

bool flushToDisk(const std::string &path)
{
    std::error_code error;
    const Handle file = openFile(path, O_RDONLY, error);
    return file && ::fsync(fdOf(file)) == 0;
}

AppendFile AppendFile::create(const std::string &path, std::error_code &error)
{
    AppendFile file;
    file.m_handle = openFile(path, O_RDWR | O_CREAT | O_EXCL | O_APPEND, error);
    return file;
}

std::size_t AppendFile::append(std::string_view bytes, std::error_code &error)
{
    return writeAll(m_handle, bytes, error);
}

std::size_t AppendFile::readAt(std::uint64_t offset, std::span<char> buffer) const
{
    const auto count = retryInterrupted(
        [&] { return ::pread(fdOf(m_handle), buffer.data(), buffer.size(), static_cast<off_t>(offset)); });
    return count < 0 ? 0 : count;
}

FileLock FileLock::acquire(const std::string &path, std::chrono::milliseconds patience, std::error_code &error)
{
    FileLock lock;
    lock.m_handle = openFile(path, O_RDWR | O_CREAT, error);
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (!error && ::flock(fdOf(lock.m_handle), LOCK_EX | LOCK_NB) != 0) {
        if (errno != EWOULDBLOCK)
            error = lastError();
        else if (std::chrono::steady_clock::now() >= deadline)
            error = std::make_error_code(std::errc::device_or_resource_busy);
        else
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    return lock;
}

bool FileLock::isHeld(const std::string &path)
{
    std::error_code error;
    const Handle file = openFile(path, O_RDONLY, error);
    if (!file)
        return false;
    if (::flock(fdOf(file), LOCK_SH | LOCK_NB) != 0)
        return errno == EWOULDBLOCK;
    // Closing is not enough: a child that another thread has just forked shares the lock.
    ::flock(fdOf(file), LOCK_UN);
    return false;
}

} // namespace hostler::platform
