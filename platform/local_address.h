#pragma once

#include "platform/handle.h"

#include <string>

namespace hostler::platform {

/// The name under which this process reaches the socket that belongs at `path`, however long that path is.
/// The name is valid while the object lives.
class LocalAddress {
public:
    explicit LocalAddress(const std::string &path);

    const std::string &name() const { return m_name; }

private:
    Handle m_folder;
    std::string m_name;
};

} // namespace hostler::platform
