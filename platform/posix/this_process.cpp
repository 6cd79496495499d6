#include "platform/this_process.h"

#include "platform/posix/descriptors.h"

#include <cstdio>
#include <cstdlib>

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

extern char **environ; // Not every system's headers declare it.

namespace hostler::platform {

std::int64_t thisProcessId()
{
    return ::getpid();
}

std::vector<std::string> environmentEntries()
{
    std::vector<std::string> entries;
    for (char **entry = environ; *entry; ++entry)
        entries.emplace_back(*entry);
    return entries;
}

int currentFileMask()
{
    const mode_t mask = ::umask(0);
    ::umask(mask);
    return static_cast<int>(mask);
}

std::error_code becomeProgram(const std::vector<std::string> &arguments)
{
    ::execv(arguments.front().c_str(), pointersTo(arguments).data());
    return lastError();
}

void raiseOpenFileLimit()
{
    rlimit limit{};
    // Tools inherit the limit, and some close every possible descriptor one by one.
    constexpr rlim_t enough = 8192;
    if (::getrlimit(RLIMIT_NOFILE, &limit) == 0 && limit.rlim_cur < enough) {
        limit.rlim_cur = std::min(enough, limit.rlim_max);
        ::setrlimit(RLIMIT_NOFILE, &limit);
    }
}

Detachment::Detachment()
{
    // An inherited pipe would stay open for months, and hang whoever waits for its end.
    closeAllButStandardStreams();
    Pipe ready = makePipe();
    const pid_t child = ready.reader ? ::fork() : -1;
    if (child < 0) {
        std::perror("Cannot start a background process");
        ::_exit(EXIT_FAILURE);
    }
    if (child > 0) {
        ready.writer.close();
        char byte = 0;
        const auto count = retryInterrupted([&] { return ::read(fdOf(ready.reader), &byte, 1); });
        ::_exit(count == 1 ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    ::setsid();
    [[maybe_unused]] const int moved = ::chdir("/");
    m_starter = std::move(ready.writer);
}

void Detachment::announceReady()
{
    if (!m_starter)
        return;
    const Handle nothing(::open("/dev/null", O_RDWR | O_CLOEXEC));
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (nothing)
            ::dup2(fdOf(nothing), stream);
    }
    [[maybe_unused]] const auto written = ::write(fdOf(m_starter), "", 1);
    m_starter.close();
}

} // namespace hostler::platform
