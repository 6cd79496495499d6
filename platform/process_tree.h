#pragma once

#include "platform/channel.h"

#include <cstdint>
#include <optional>
#include <string>
#include <system_error>
#include <vector>

namespace hostler::platform {

struct Command {
    std::vector<std::string> arguments;   ///< The first is the program's absolute path.
    std::vector<std::string> environment; ///< NAME=value
    std::string folder;
};

struct ExitStatus {
    std::optional<int> code; ///< Empty when a signal ended the process.
    std::optional<int> signal;
};

/// A command and every process it starts, including those that leave its session or outlive it.
/// A program has at most one, and starts no other process. The verbs are those that a subreaper, a kqueue and
/// a Job Object all offer.
class ProcessTree {
public:
    std::error_code start(const Command &command);

    Channel &input() { return m_input; }
    Channel &output() { return m_output; }
    Channel &errors() { return m_errors; }

    /// Becomes readable when `refresh` has something to learn.
    const Handle &changes() const { return m_changes.handle(); }
    void refresh();

    /// How the command's own process ended, once it has.
    const std::optional<ExitStatus> &status() const { return m_status; }
    /// True when no process is left that this user may end.
    bool isGone() const { return m_gone; }
    /// True once the system has asked the owner of the tree to end, as at shutdown.
    bool ownerMustEnd() const { return m_ownerMustEnd; }

    void askToEnd();
    /// Repeat until `isGone`: a process can be born while the others die.
    void kill();

private:
    void reap();

    Channel m_input;
    Channel m_output;
    Channel m_errors;
    Channel m_changes;
    std::int64_t m_root = 0;
    std::optional<ExitStatus> m_status;
    bool m_gone = false;
    bool m_ownerMustEnd = false;
};

} // namespace hostler::platform
