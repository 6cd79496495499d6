#include "platform/process_tree.h"

#include "platform/posix/descendants.h"
#include "platform/posix/descriptors.h"
#include "platform/posix/signal_pipe.h"

#include <algorithm>
#include <array>
#include <csignal>

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace hostler::platform {
namespace {

std::error_code spawnInNewSession(const Command &command, std::array<int, 3> streams, pid_t &pid)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int target = 0; const int stream : streams)
        posix_spawn_file_actions_adddup2(&actions, stream, target++);
    posix_spawn_file_actions_addchdir_np(&actions, command.folder.c_str());

    sigset_t none;
    sigset_t all;
    sigemptyset(&none);
    sigfillset(&all);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

    const int failure = ::posix_spawn(&pid, command.arguments.front().c_str(), &actions, &attributes,
                                      pointersTo(command.arguments).data(), pointersTo(command.environment).data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return {failure, std::generic_category()};
}

} // namespace

struct ProcessTree::Watch {
    Channel signals{routeSignals({SIGCHLD, SIGTERM, SIGINT, SIGHUP})};
    std::unique_ptr<Descendants> descendants;
    pid_t root = 0;

    /// Returns whether the tree is gone.
    bool reap(std::optional<ExitStatus> &ofRoot) const
    {
        int status = 0;
        pid_t pid = 0;
        while ((pid = ::waitpid(-1, &status, WNOHANG)) > 0) {
            if (pid == root)
                ofRoot = WIFEXITED(status) ? ExitStatus{.code = WEXITSTATUS(status)}
                                           : ExitStatus{.signal = WTERMSIG(status)};
        }
        return pid < 0 && errno == ECHILD && !descendants->hasOrphans();
    }
};

std::error_code ProcessTree::start(const Command &command, const std::string &marker)
{
    m_watch = std::make_shared<Watch>();
    m_watch->descendants = Descendants::watch(*m_watch->signals.whenReadable().handle, marker);
    Pipe in = makePipe();
    Pipe out = makePipe();
    Pipe err = makePipe();
    if (!m_watch->signals.isOpen() || !m_watch->descendants->changes() || !in.reader || !out.reader || !err.reader)
        return lastError();
    if (const auto error =
            spawnInNewSession(command, {fdOf(in.reader), fdOf(out.writer), fdOf(err.writer)}, m_watch->root))
        return error;
    m_watch->descendants->follow(m_watch->root);
    m_input = Channel(std::move(in.writer));
    m_output = Channel(std::move(out.reader));
    m_errors = Channel(std::move(err.reader));
    return {};
}

Interest ProcessTree::whenChanged() const
{
    return {&m_watch->descendants->changes()};
}

void ProcessTree::refresh()
{
    std::array<char, 64> buffer{};
    const std::string_view arrived = m_watch->signals.read(buffer);
    m_ownerMustEnd |= std::ranges::any_of(arrived, [](char signal) { return signal != SIGCHLD; });
    if (m_watch->descendants->update() || !arrived.empty())
        m_gone |= m_watch->reap(m_status);
}

void ProcessTree::askToEnd()
{
    if (!m_gone)
        askToEndAll(m_watch->descendants->list());
}

void ProcessTree::kill()
{
    const bool reachedAny = !m_gone && killAll(m_watch->descendants->list()) > 0;
    m_gone |= m_watch->reap(m_status);
    // What is left runs as another user, such as a service started with sudo. Waiting for it would never end.
    m_gone |= !reachedAny && m_status;
}

} // namespace hostler::platform
