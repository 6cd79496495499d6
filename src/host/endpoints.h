#pragma once

#include "control/api.h"
#include "control/server.h"

namespace hostler {

class Engine;
namespace griglia {
class Applications;
}
namespace multica {
class Accounts;
}

/// Answers the Control API from the engine, except for the restart, which is its host's business.
void addEndpoints(ControlServer &server, Engine &engine);
void addBoardEndpoints(ControlServer &server, Engine &engine, multica::Accounts &accounts,
                       griglia::Applications &applications);

/// For a method whose answer is ready at once.
template <typename Method, typename Handler>
void answerNow(ControlServer &server, Handler handler)
{
    server.handle<Method>([handler](const Method &params, const auto &done, PendingCall &) { done(handler(params)); });
}

template <typename T>
Done<std::vector<T>> asItems(const Done<api::Items<T>> &done)
{
    return
        [done](const Result<std::vector<T>> &items) { done(items ? Result<api::Items<T>>({*items}) : items.error()); };
}

/// For a reply that has one text.
template <typename Reply>
Done<QString> asReply(const Done<Reply> &done)
{
    return [done](const Result<QString> &text) { done(text ? Result<Reply>({*text}) : text.error()); };
}

} // namespace hostler
