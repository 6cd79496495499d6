#pragma once

#include "control/api.h"
#include "control/wire.h"
#include "core/profile.h"

#include <memory>

class QLocalSocket;

namespace hostler {

/// A client of the Control API that waits for each answer, for the command line.
class ControlClient {
public:
    /// Called each second of a wait. With one, a call waits for as long as it takes.
    using WhileWaiting = std::function<void()>;

    explicit ControlClient(Profile profile);
    ControlClient(const ControlClient &) = delete;
    ControlClient &operator=(const ControlClient &) = delete;
    ~ControlClient();

    bool connectIfRunning();
    /// Starts an engine if there is none. Unless the engine is wanted, that one only answers and leaves with us.
    Result<void> connect();
    /// Returns once the engine has closed the connection.
    Result<void> waitForEngineToLeave();

    /// Connects if it has to.
    template <typename Method>
    Result<typename Method::Reply> call(const Method &params, const WhileWaiting &whileWaiting = {})
    {
        return wire::replyIn<typename Method::Reply>(exchange(Method::kName, toJson(params), whileWaiting));
    }

    /// For a method that is safe to repeat: if the engine dies, the next one is asked.
    template <typename Method>
    Result<typename Method::Reply> ask(const Method &params, const WhileWaiting &whileWaiting = {})
    {
        constexpr int mostTries = 5;
        for (int tries = 1;; ++tries) {
            auto reply = call(params, whileWaiting);
            if (reply || reply.error().kind != Error::Kind::Disconnected || tries == mostTries)
                return reply;
        }
    }

private:
    Result<QJsonValue> exchange(const char *method, const QJsonValue &params, const WhileWaiting &whileWaiting);
    bool connectToOneThatStays();
    bool isConnected() const;

    Profile m_profile;
    std::unique_ptr<QLocalSocket> m_socket;
    qint64 m_lastId = 0;
};

} // namespace hostler
