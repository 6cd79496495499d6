#pragma once

#include "platform/channel.h"
#include "platform/programs.h"

#include <memory>
#include <optional>
#include <string>
#include <system_error>

namespace hostler::platform {

struct ExitStatus {
    std::optional<int> code; ///< Empty when a signal ended the process.
    std::optional<int> signal;
};

/// A command and every process it starts, including those that leave its session or outlive it.
/// A program has at most one, makes it after its `Detachment`, and starts no other process. The verbs are those that
/// a subreaper, a kqueue and a Job Object all offer.
class ProcessTree {
public:
    /// `marker` (NAME=value) is in the command's environment. macOS knows a process by it once its parent has ended.
    std::error_code start(const Command &command, const std::string &marker);

    Channel &input() { return m_input; }
    Channel &output() { return m_output; }
    Channel &errors() { return m_errors; }

    /// When `refresh` has something to learn.
    Interest whenChanged() const;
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
    struct Watch;

    std::shared_ptr<Watch> m_watch;
    Channel m_input;
    Channel m_output;
    Channel m_errors;
    std::optional<ExitStatus> m_status;
    bool m_gone = false;
    bool m_ownerMustEnd = false;
};

} // namespace hostler::platform
