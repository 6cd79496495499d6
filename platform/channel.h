#pragma once

// Pipes and local sockets for a program without Qt. Nothing here blocks, except `waitForAny`.

#include "platform/handle.h"

#include <chrono>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <system_error>

namespace hostler::platform {

/// Something to wait for. It is valid until its source is closed or moved.
struct Interest {
    enum class Kind { Readable, Writable };
    const Handle *handle = nullptr; ///< Ignored when null or closed.
    Kind kind = Kind::Readable;
};

/// One end of a pipe or connection. It closes itself when the other end is gone.
class Channel {
public:
    Channel() = default;
    /// On Windows it must be a pipe that was opened for overlapped use.
    explicit Channel(Handle handle);

    bool isOpen() const { return static_cast<bool>(m_handle); }
    void close()
    {
        m_transfers.reset();
        m_handle.close();
    }

    /// Empty when there is nothing to read now.
    std::string_view read(std::span<char> buffer);
    /// Returns how much was taken, or nothing if the other end no longer reads. What it sent can still be read.
    /// The next call must begin with the bytes that were not taken, since Windows may be sending them already.
    std::optional<std::size_t> write(std::string_view bytes);

    Interest whenReadable() const;
    Interest whenWritable() const;

private:
    struct Transfers;

    Handle m_handle;
    std::shared_ptr<Transfers> m_transfers; ///< What Windows has under way.
};

/// Listens under the `LocalAddress` of a path, for this user only.
class Listener {
public:
    /// `path` must be in a folder that only this user can enter.
    static Listener open(const std::string &path, std::error_code &error);

    /// Closed when nobody is waiting.
    Channel accept();
    Interest whenCalled() const;

private:
    struct Waiting;

    std::shared_ptr<Waiting> m_waiting;
};

/// For a TCP socket that a library made: no child inherits it, no other program shares its port, and a restart can
/// have the port again at once.
void prepareToListen(std::intptr_t socket);

/// May return early. Without a timeout it waits for ever.
void waitForAny(std::span<const Interest> interests, std::optional<std::chrono::milliseconds> timeout);

} // namespace hostler::platform
