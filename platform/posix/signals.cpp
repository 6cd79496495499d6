#include "platform/signals.h"

#include "platform/posix/descriptors.h"
#include "platform/posix/signal_pipe.h"

#include <csignal>
#include <thread>

#include <unistd.h>

namespace hostler::platform {
namespace {

constexpr char kLeave = 0;
constexpr int kInterruptedExitCode = 128 + SIGINT;

// Signal handlers can reach nothing but globals.
Handle g_signalWriter;
std::string g_farewell;

void forward(int number)
{
    const int saved = errno;
    const char byte = static_cast<char>(number);
    [[maybe_unused]] const auto written = ::write(fdOf(g_signalWriter), &byte, 1);
    errno = saved;
}

void handle(int number, void (*handler)(int))
{
    struct sigaction action{};
    action.sa_handler = handler;
    action.sa_flags = SA_RESTART | SA_NOCLDSTOP;
    ::sigaction(number, &action, nullptr);
    sigset_t set;
    sigemptyset(&set);
    sigaddset(&set, number);
    ::pthread_sigmask(SIG_UNBLOCK, &set, nullptr);
}

} // namespace

Handle routeSignals(std::initializer_list<int> numbers)
{
    Pipe pipe = makePipe();
    g_signalWriter = std::move(pipe.writer);
    setNonBlocking(g_signalWriter);
    for (const int number : numbers)
        handle(number, forward);
    return std::move(pipe.reader);
}

struct EndRequests::Receiver {
    std::thread thread;
};

EndRequests::EndRequests(std::function<void(EndRequest)> handler)
    : m_receiver(std::make_unique<Receiver>())
{
    m_receiver->thread = std::thread([reader = routeSignals({SIGTERM, SIGINT, SIGHUP}), notify = std::move(handler)] {
        char number = kLeave;
        while (retryInterrupted([&] { return ::read(fdOf(reader), &number, 1); }) == 1 && number != kLeave)
            notify(number == SIGHUP ? EndRequest::WhenIdle : EndRequest::Now);
    });
}

EndRequests::~EndRequests()
{
    for (const int number : {SIGTERM, SIGINT, SIGHUP})
        handle(number, SIG_DFL);
    forward(kLeave);
    m_receiver->thread.join();
}

void exitOnInterrupt(const std::string &farewell)
{
    g_farewell = farewell;
    handle(SIGINT, [](int) {
        [[maybe_unused]] const auto written = ::write(STDERR_FILENO, g_farewell.data(), g_farewell.size());
        ::_exit(kInterruptedExitCode);
    });
}

void surviveFailedWrites()
{
    // A handler rather than SIG_IGN, which the programs we start would inherit.
    handle(SIGPIPE, [](int) {});
    handle(SIGXFSZ, [](int) {});
}

} // namespace hostler::platform
