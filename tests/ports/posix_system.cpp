#include "tests/ports/system.h"

#include "platform/posix/descriptors.h"

#include <csignal>

#include <spawn.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

namespace hostler::test {

using namespace platform;

bool linkFolder(const std::string &target, const std::string &link)
{
    return ::symlink(target.c_str(), link.c_str()) == 0;
}

bool makeReadOnly(const std::string &path)
{
    return ::chmod(path.c_str(), S_IRUSR | S_IXUSR) == 0;
}

bool isPrivate(const std::string &path)
{
    struct stat status{};
    return ::stat(path.c_str(), &status) == 0 && (status.st_mode & (S_IRWXG | S_IRWXO)) == 0;
}

int runToEnd(const Command &command)
{
    pid_t pid = 0;
    int status = 0;
    const bool ended = ::posix_spawn(&pid, command.arguments.front().c_str(), nullptr, nullptr,
                                     pointersTo(command.arguments).data(), pointersTo(command.environment).data())
                           == 0
                       && retryInterrupted([&] { return ::waitpid(pid, &status, 0); }) == pid;
    return ended && WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

void crash(int pid)
{
    if (pid > 1)
        ::kill(pid, SIGKILL);
}

Channel connectTo(const std::string &name)
{
    sockaddr_un address{.sun_family = AF_UNIX};
    name.copy(address.sun_path, sizeof address.sun_path - 1);
    Handle socket = notInherited(::socket(AF_UNIX, SOCK_STREAM, 0));
    const bool isConnected = ::connect(fdOf(socket), reinterpret_cast<sockaddr *>(&address), sizeof address) == 0;
    return isConnected ? Channel(std::move(socket)) : Channel();
}

} // namespace hostler::test
