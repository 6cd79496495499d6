#include "platform/signals.h"

#include "platform/windows/console_events.h"
#include "platform/windows/system.h"

#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <vector>

namespace hostler::platform {
namespace {

constexpr int kInterruptedExitCode = 130;

// The system's callback can reach nothing but globals.
std::mutex g_mutex;
std::vector<const std::function<void(ConsoleEvent)> *> g_handlers;

BOOL WINAPI dispatch(DWORD type)
{
    const bool isClosing = type != CTRL_C_EVENT && type != CTRL_BREAK_EVENT;
    {
        const std::scoped_lock lock(g_mutex);
        if (g_handlers.empty())
            return FALSE;
        (*g_handlers.back())(isClosing ? ConsoleEvent::Closing : ConsoleEvent::Interrupt);
    }
    // Windows ends the process as soon as this returns.
    if (isClosing)
        ::Sleep(INFINITE);
    return TRUE;
}

} // namespace

ConsoleEvents::ConsoleEvents(std::function<void(ConsoleEvent)> handler)
    : m_handler(std::move(handler))
{
    [[maybe_unused]] static const BOOL registered = ::SetConsoleCtrlHandler(dispatch, TRUE);
    const std::scoped_lock lock(g_mutex);
    g_handlers.push_back(&m_handler);
}

ConsoleEvents::~ConsoleEvents()
{
    const std::scoped_lock lock(g_mutex);
    std::erase(g_handlers, &m_handler);
}

struct EndRequests::Receiver : ConsoleEvents {
    using ConsoleEvents::ConsoleEvents;
};

EndRequests::EndRequests(std::function<void(EndRequest)> handler)
    : m_receiver(std::make_unique<Receiver>([notify = std::move(handler)](ConsoleEvent) { notify(EndRequest::Now); }))
{
}

EndRequests::~EndRequests() = default;

void exitOnInterrupt(const std::string &farewell)
{
    static std::unique_ptr<ConsoleEvents> events;
    events = std::make_unique<ConsoleEvents>([farewell](ConsoleEvent) {
        std::fputs(farewell.c_str(), stderr);
        std::fflush(stderr);
        std::_Exit(kInterruptedExitCode);
    });
}

void surviveFailedWrites()
{
    // No failed write ends a process here.
}

} // namespace hostler::platform
