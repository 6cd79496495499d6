#pragma once

#include <cstdint>
#include <memory>
#include <string>

namespace hostler::platform {

/// The name under which this process reaches the socket that belongs at `path`, however long that path is.
/// On Windows it names a pipe. The name is valid while the object lives.
class LocalAddress {
public:
    explicit LocalAddress(const std::string &path);

    const std::string &name() const { return m_name; }

private:
    std::shared_ptr<void> m_shortcut; ///< What keeps a shorter name valid.
    std::string m_name;
};

/// Whether the socket or pipe behind this end of a connection was made by this user. Ask before sending or obeying
/// anything: on Windows any user can make a pipe of any name that is free.
bool isOwnConnection(std::intptr_t connection);

} // namespace hostler::platform
