#pragma once

#include <functional>

namespace hostler::platform {

enum class ConsoleEvent {
    Interrupt, ///< Ctrl-C or Ctrl-Break
    Closing,   ///< The console, the session or the system. The process has about five seconds.
};

/// While it lives, events go to the handler, on another thread, and not to that of an older one.
class ConsoleEvents {
public:
    explicit ConsoleEvents(std::function<void(ConsoleEvent)> handler);
    ConsoleEvents(const ConsoleEvents &) = delete;
    ConsoleEvents &operator=(const ConsoleEvents &) = delete;
    ~ConsoleEvents();

private:
    std::function<void(ConsoleEvent)> m_handler;
};

} // namespace hostler::platform
