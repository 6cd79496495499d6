#pragma once

// Pipes and local sockets for a program without Qt. Nothing here blocks, except `waitForAny`.

#include "platform/handle.h"

#include <chrono>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <system_error>

namespace hostler::platform {

/// One end of a pipe or connection. It closes itself when the other end is gone.
class Channel {
public:
    Channel() = default;
    explicit Channel(Handle handle);

    bool isOpen() const { return static_cast<bool>(m_handle); }
    const Handle &handle() const { return m_handle; }
    void close() { m_handle.close(); }

    /// Empty when there is nothing to read now.
    std::string_view read(std::span<char> buffer);
    /// Returns how much was taken, or nothing if the other end no longer reads. What it sent can still be read.
    std::optional<std::size_t> write(std::string_view bytes);

private:
    Handle m_handle;
};

class Listener {
public:
    /// `path` must be in a folder that only this user can enter.
    static Listener open(const std::string &path, std::error_code &error);

    const Handle &handle() const { return m_handle; }
    /// Closed when nobody is waiting.
    Channel accept();

private:
    Handle m_handle;
};

/// For a TCP socket that a library made: no child inherits it, no other program shares its port, and a restart can
/// have the port again at once.
void prepareToListen(std::intptr_t socket);

struct Interest {
    enum class Kind { Readable, Writable };
    const Handle *handle = nullptr; ///< Ignored when null or closed.
    Kind kind = Kind::Readable;
};

/// May return early. Without a timeout it waits for ever.
void waitForAny(std::span<const Interest> interests, std::optional<std::chrono::milliseconds> timeout);

} // namespace hostler::platform
