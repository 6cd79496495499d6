#include "platform/channel.h"

#include "platform/local_address.h"
#include "platform/posix/descriptors.h"

#include <vector>

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

namespace hostler::platform {

Handle notInherited(int descriptor)
{
    if (descriptor >= 0)
        ::fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    return Handle(descriptor);
}

void setNonBlocking(const Handle &handle)
{
    ::fcntl(fdOf(handle), F_SETFL, ::fcntl(fdOf(handle), F_GETFL) | O_NONBLOCK);
}

Channel::Channel(Handle handle)
    : m_handle(std::move(handle))
{
    if (m_handle)
        setNonBlocking(m_handle);
}

std::string_view Channel::read(std::span<char> buffer)
{
    if (!isOpen())
        return {};
    const auto count = retryInterrupted([&] { return ::read(fdOf(m_handle), buffer.data(), buffer.size()); });
    if (count > 0)
        return {buffer.data(), static_cast<std::size_t>(count)};
    if (count == 0 || errno != EAGAIN)
        close();
    return {};
}

std::optional<std::size_t> Channel::write(std::string_view bytes)
{
    if (!isOpen())
        return std::nullopt;
    const auto count = retryInterrupted([&] { return ::write(fdOf(m_handle), bytes.data(), bytes.size()); });
    if (count >= 0)
        return count;
    return errno == EAGAIN ? std::optional<std::size_t>(0) : std::nullopt;
}

Interest Channel::whenReadable() const
{
    return {&m_handle, Interest::Kind::Readable};
}

Interest Channel::whenWritable() const
{
    return {&m_handle, Interest::Kind::Writable};
}

struct Listener::Waiting {
    Handle socket = notInherited(::socket(AF_UNIX, SOCK_STREAM, 0));
};

Listener Listener::open(const std::string &path, std::error_code &error)
{
    const LocalAddress local(path);
    sockaddr_un address{};
    address.sun_family = AF_UNIX;
    if (local.name().copy(address.sun_path, sizeof address.sun_path - 1) < local.name().size()) {
        error = std::make_error_code(std::errc::filename_too_long);
        return {};
    }
    ::unlink(path.c_str());

    Listener listener;
    listener.m_waiting = std::make_shared<Waiting>();
    const int fd = fdOf(listener.m_waiting->socket);
    error = errorUnless(fd >= 0 && ::bind(fd, reinterpret_cast<sockaddr *>(&address), sizeof address) == 0
                        && ::listen(fd, 8) == 0);
    setNonBlocking(listener.m_waiting->socket);
    return listener;
}

Channel Listener::accept()
{
    return Channel(notInherited(::accept(fdOf(m_waiting->socket), nullptr, nullptr)));
}

Interest Listener::whenCalled() const
{
    return {&m_waiting->socket};
}

bool isOwnConnection(std::intptr_t)
{
    // Nobody else can make or reach a socket in a private folder.
    return true;
}

void prepareToListen(std::intptr_t socket)
{
    const int yes = 1;
    ::setsockopt(static_cast<int>(socket), SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    ::fcntl(static_cast<int>(socket), F_SETFD, FD_CLOEXEC);
}

void waitForAny(std::span<const Interest> interests, std::optional<std::chrono::milliseconds> timeout)
{
    std::vector<pollfd> watched;
    for (const Interest &interest : interests) {
        const short events = interest.kind == Interest::Kind::Readable ? POLLIN : POLLOUT;
        if (interest.handle && *interest.handle)
            watched.push_back({.fd = fdOf(*interest.handle), .events = events, .revents = 0});
    }
    ::poll(watched.data(), static_cast<nfds_t>(watched.size()), timeout ? static_cast<int>(timeout->count()) : -1);
}

} // namespace hostler::platform
