#include "platform/common/file_calls.h"

#include "platform/posix/descriptors.h"

#include <cstdio>
#include <cstdlib>
#include <memory>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

namespace hostler::platform {
namespace {

int flagsFor(Opening opening)
{
    switch (opening) {
    case Opening::ToRead:
    case Opening::ToFlush: break;
    case Opening::NewToAppend: return O_RDWR | O_CREAT | O_EXCL | O_APPEND;
    case Opening::ToLock: return O_RDWR | O_CREAT;
    }
    return O_RDONLY;
}

template <typename Call>
std::size_t transfer(std::error_code &error, Call call)
{
    const auto count = retryInterrupted(call);
    error = errorUnless(count >= 0);
    return count < 0 ? 0 : count;
}

} // namespace

void Handle::close()
{
    if (*this)
        ::close(static_cast<int>(std::exchange(m_value, -1)));
}

Handle openFile(const std::string &path, Opening opening, std::error_code &error)
{
    Handle file(
        retryInterrupted([&] { return ::open(path.c_str(), flagsFor(opening) | O_CLOEXEC, S_IRUSR | S_IWUSR); }));
    error = errorUnless(static_cast<bool>(file));
    return file;
}

std::size_t readSome(const Handle &file, std::span<char> buffer, std::error_code &error)
{
    return transfer(error, [&] { return ::read(fdOf(file), buffer.data(), buffer.size()); });
}

std::size_t readFrom(const Handle &file, std::uint64_t offset, std::span<char> buffer)
{
    std::error_code readsAsEnd;
    return transfer(readsAsEnd,
                    [&] { return ::pread(fdOf(file), buffer.data(), buffer.size(), static_cast<off_t>(offset)); });
}

std::size_t writeSome(const Handle &file, std::string_view bytes, std::error_code &error)
{
    return transfer(error, [&] { return ::write(fdOf(file), bytes.data(), bytes.size()); });
}

std::error_code makeFolder(const std::string &path)
{
    return errorUnless(::mkdir(path.c_str(), S_IRWXU) == 0 || errno == EEXIST);
}

std::error_code renameOver(const std::string &from, const std::string &to)
{
    return errorUnless(::rename(from.c_str(), to.c_str()) == 0);
}

void removeFile(const std::string &path)
{
    ::unlink(path.c_str());
}

std::error_code tryLock(const Handle &file, Locking locking)
{
    if (::flock(fdOf(file), (locking == Locking::Shared ? LOCK_SH : LOCK_EX) | LOCK_NB) == 0)
        return {};
    return errno == EWOULDBLOCK ? std::make_error_code(std::errc::device_or_resource_busy) : lastError();
}

void unlock(const Handle &file)
{
    ::flock(fdOf(file), LOCK_UN);
}

std::uint64_t randomNumber()
{
    std::uint64_t number = 0;
    [[maybe_unused]] const int failed = ::getentropy(&number, sizeof number);
    return number;
}

std::string finalPath(const std::string &path)
{
    const std::unique_ptr<char, void (*)(void *)> resolved(::realpath(path.c_str(), nullptr), std::free);
    return resolved ? resolved.get() : "";
}

std::string sharedLockFolder()
{
    return "/tmp";
}

std::string pathOfNoFolder()
{
    return "/dev/null";
}

} // namespace hostler::platform
