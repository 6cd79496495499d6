#pragma once

#include <cstdint>
#include <utility>

namespace hostler::platform {

/// Owns one descriptor or handle of the system.
class Handle {
public:
    Handle() = default;
    explicit Handle(std::intptr_t value)
        : m_value(value)
    {
    }
    Handle(Handle &&other) noexcept
        : m_value(std::exchange(other.m_value, -1))
    {
    }
    Handle &operator=(Handle &&other) noexcept
    {
        std::swap(m_value, other.m_value);
        return *this;
    }
    Handle(const Handle &) = delete;
    Handle &operator=(const Handle &) = delete;
    ~Handle() { close(); }

    explicit operator bool() const { return m_value != -1; }
    std::intptr_t value() const { return m_value; }
    void close();

private:
    std::intptr_t m_value = -1;
};

} // namespace hostler::platform
