#include "boards/multica/accounts.h"
#include "boards/multica/runtime_admin.h"
#include "control/board_api.h"
#include "control/server.h"
#include "engine/engine.h"
#include "host/endpoints.h"

namespace hostler {
namespace {

using multica::Workspace;

template <typename T>
Done<std::vector<T>> asItems(const Done<api::Items<T>> &done)
{
    return
        [done](const Result<std::vector<T>> &items) { done(items ? Result<api::Items<T>>({*items}) : items.error()); };
}

/// For a method that asks a workspace's server.
template <typename Method, typename Handler>
void onServer(ControlServer &server, multica::Accounts &accounts, Handler handler)
{
    server.handle<Method>([&accounts, handler](const Method &params, const auto &done, PendingCall &) {
        const auto found = accounts.find(params.board);
        if (!found)
            return done(found.error());
        Workspace &workspace = **found;
        if (!workspace.site().http.token().isEmpty())
            return handler(workspace, params, done);
        const QString problem = workspace.status().problem;
        done(problem.isEmpty() ? failure("%1 is not connected. Start the engine: %2", workspace.id(),
                                         workspace.site().services.profile.command("daemon start"))
                               : failure("%1", problem));
    });
}

void addRuntimeEndpoints(ControlServer &server, multica::Accounts &accounts)
{
    using namespace multica;
    onServer<api::ListRuntimes>(server, accounts,
                                [](Workspace &at, const auto &, const auto &done) { listRuntimes(at, asItems(done)); });
    onServer<api::SetVisibility>(server, accounts, [](Workspace &at, const auto &params, const auto &done) {
        setVisibility(at, params.id, params.visibility, asMessage(done));
    });
    onServer<api::RenameRuntime>(server, accounts, [](Workspace &at, const auto &params, const auto &done) {
        renameRuntime(at, params.id, params.name, asMessage(done));
    });
    onServer<api::DeleteRuntime>(server, accounts, [](Workspace &at, const auto &params, const auto &done) {
        deleteRuntime(at, params.id, asMessage(done));
    });
    onServer<api::ListProfiles>(server, accounts,
                                [](Workspace &at, const auto &, const auto &done) { listProfiles(at, asItems(done)); });
    onServer<api::CreateProfile>(server, accounts, [](Workspace &at, const auto &params, const auto &done) {
        createProfile(at, params.profile, done);
    });
    onServer<api::DeleteProfile>(server, accounts, [](Workspace &at, const auto &params, const auto &done) {
        deleteProfile(at, params.id, asMessage(done));
    });
}

} // namespace

void addBoardEndpoints(ControlServer &server, Engine &engine, multica::Accounts &accounts)
{
    addRuntimeEndpoints(server, accounts);
    server.handle<api::AddBoard>(
        [&accounts](const api::AddBoard &params, const auto &done, PendingCall &) { accounts.add(params, done); });
    server.handle<api::RemoveBoard>([&accounts](const api::RemoveBoard &params, const auto &done, PendingCall &) {
        accounts.remove(params.board, asMessage(done));
    });
    const auto setPaused = [&accounts](bool paused, const api::OnBoard &params) -> Result<api::Nothing> {
        HOSTLER_LET(workspace, accounts.find(params.board));
        HOSTLER_TRY(workspace->setPaused(paused));
        return api::Nothing();
    };
    answerNow<api::PauseBoard>(server, std::bind_front(setPaused, true));
    answerNow<api::ResumeBoard>(server, std::bind_front(setPaused, false));

    Requests &requests = engine.services().requests;
    answerNow<api::ListRequests>(server, [&requests](const api::ListRequests &) -> Result<api::Items<OwnerRequest>> {
        HOSTLER_LET(standing, requests.standing());
        api::Items<OwnerRequest> all{requests.waiting()};
        std::ranges::move(standing, std::back_inserter(all.items));
        return all;
    });
    answerNow<api::AnswerRequest>(server, [&requests](const api::AnswerRequest &params) {
        return params.answer ? requests.answer(params.request, *params.answer,
                                               params.always ? Requests::Span::Always : Requests::Span::Once)
                             : requests.forget(params.request);
    });
}

} // namespace hostler
