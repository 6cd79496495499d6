#pragma once

#include "control/api.h"
#include "control/server.h"

namespace hostler {

class Engine;
namespace multica {
class Accounts;
}

/// Answers the Control API from the engine, except for the restart, which is its host's business.
void addEndpoints(ControlServer &server, Engine &engine);
void addBoardEndpoints(ControlServer &server, Engine &engine, multica::Accounts &accounts);

/// For a method whose answer is ready at once.
template <typename Method, typename Handler>
void answerNow(ControlServer &server, Handler handler)
{
    server.handle<Method>([handler](const Method &params, const auto &done, PendingCall &) { done(handler(params)); });
}

inline Done<QString> asMessage(const Done<api::Message> &done)
{
    return [done](const Result<QString> &text) { done(text ? Result<api::Message>({*text}) : text.error()); };
}

} // namespace hostler
