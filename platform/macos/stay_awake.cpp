#include "platform/power.h"

#include "platform/posix/descriptors.h"

#include <csignal>

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace hostler::platform {

struct StayAwake::Request {
    pid_t caffeinate = 0;
};

StayAwake::StayAwake()
    : m_request(std::make_shared<Request>())
{
    const std::vector<std::string> command{"/usr/bin/caffeinate", "-i", "-w", std::to_string(::getpid())};
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_CLOEXEC_DEFAULT | POSIX_SPAWN_SETSID);
    if (::posix_spawn(&m_request->caffeinate, command.front().c_str(), nullptr, &attributes, pointersTo(command).data(),
                      pointersTo({}).data())
        != 0)
        m_request->caffeinate = 0;
    posix_spawnattr_destroy(&attributes);
}

StayAwake::~StayAwake()
{
    // The pid is ours until it is reaped.
    if (const pid_t pid = m_request->caffeinate; pid > 0 && ::kill(pid, SIGKILL) == 0)
        retryInterrupted([pid] { return ::waitpid(pid, nullptr, 0); });
}

} // namespace hostler::platform
