#pragma once

#include "platform/common/process_table.h"
#include "platform/handle.h"

#include <memory>
#include <string>

namespace hostler::platform {

/// Knows all that descends from this process. Each system has its own way.
class Descendants {
public:
    /// Make it before the first child. `signals` must outlive it.
    static std::unique_ptr<Descendants> watch(const Handle &signals, const std::string &marker);
    virtual ~Descendants() = default;

    /// Takes note of the first child, which leads a session.
    virtual void follow(int child) = 0;
    /// Readable when `signals` is, or when `update` has something to do.
    virtual const Handle &changes() const = 0;
    /// Returns whether a process may have ended that no SIGCHLD tells of.
    virtual bool update() = 0;

    virtual std::vector<Process> list() = 0;
    /// Whether some live on as children of another process.
    virtual bool hasOrphans() = 0;
};

} // namespace hostler::platform
