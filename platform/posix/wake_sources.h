#pragma once

#include "platform/handle.h"

#include <memory>
#include <vector>

namespace hostler::platform {

/// A descriptor that becomes readable when the machine may have woken, or its network changed.
class WakeSource {
public:
    virtual ~WakeSource() = default;

    virtual const Handle &handle() const = 0;
    /// Takes what is there, and returns whether it is news.
    virtual bool readNews() = 0;
};

/// Each system has its own.
std::vector<std::unique_ptr<WakeSource>> openWakeSources();

} // namespace hostler::platform
