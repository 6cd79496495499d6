#pragma once

#include <functional>
#include <memory>
#include <string>

namespace hostler::platform {

enum class EndRequest {
    Now,      ///< SIGTERM, Ctrl-C, or a console that closes
    WhenIdle, ///< SIGHUP
};

/// While it lives, requests to end this process go to the handler, on another thread. A program has at most one.
class EndRequests {
public:
    explicit EndRequests(std::function<void(EndRequest)> handler);
    EndRequests(const EndRequests &) = delete;
    EndRequests &operator=(const EndRequests &) = delete;
    ~EndRequests();

private:
    struct Receiver;
    std::unique_ptr<Receiver> m_receiver;
};

/// Makes Ctrl-C print `farewell` to standard error and exit as an interrupted program does.
void exitOnInterrupt(const std::string &farewell);

/// Makes a write to a closed pipe or past a size limit fail, where it would end the process.
void surviveFailedWrites();

} // namespace hostler::platform
