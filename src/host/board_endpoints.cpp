#include "boards/multica/accounts.h"
#include "boards/multica/runtime_admin.h"
#include "boards/multica/web_app.h"
#include "control/board_api.h"
#include "control/server.h"
#include "engine/engine.h"
#include "engine/task_queries.h"
#include "host/endpoints.h"

namespace hostler {
namespace {

using multica::Workspace;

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
    onServer<api::ListGuests>(server, accounts, [](Workspace &at, const auto &params, const auto &done) {
        listGuests(at, params.id, asItems(done));
    });
    onServer<api::SetVisibility>(server, accounts, [](Workspace &at, const auto &params, const auto &done) {
        setVisibility(at, params.id, params.visibility, asReply(done));
    });
    onServer<api::RenameRuntime>(server, accounts, [](Workspace &at, const auto &params, const auto &done) {
        renameRuntime(at, params.id, params.name, asReply(done));
    });
    onServer<api::DeleteRuntime>(server, accounts, [](Workspace &at, const auto &params, const auto &done) {
        deleteRuntime(at, params.id, asReply(done));
    });
    onServer<api::ListProfiles>(server, accounts,
                                [](Workspace &at, const auto &, const auto &done) { listProfiles(at, asItems(done)); });
    onServer<api::CreateProfile>(server, accounts, [](Workspace &at, const auto &params, const auto &done) {
        createProfile(at, params.profile, done);
    });
    onServer<api::DeleteProfile>(server, accounts, [](Workspace &at, const auto &params, const auto &done) {
        deleteProfile(at, params.id, asReply(done));
    });
}

void addLookups(ControlServer &server, Engine &engine, multica::Accounts &accounts)
{
    server.handle<api::ListWorkspaces>([&accounts](const api::ListWorkspaces &params, const auto &done, PendingCall &) {
        accounts.listWorkspaces(params, asItems(done));
    });
    server.handle<api::FindWebApp>([&accounts](const api::FindWebApp &params, const auto &done, PendingCall &) {
        accounts.findWebApp(params.server, params.brand, params.environment, asReply(done));
    });
    server.handle<api::FindTaskPage>([&](const api::FindTaskPage &params, const auto &done, PendingCall &) {
        const auto task = findTask(engine.services(), params.task);
        const auto workspace = task ? accounts.find(task->board) : task.error();
        workspace ? findPageOf((*workspace)->site(), *task, *workspace, asReply(done)) : done(workspace.error());
    });
    onServer<api::TestBoard>(server, accounts, [](Workspace &at, const auto &, const Done<api::Nothing> &done) {
        const HttpCall call{.path = "/api/workspaces/" + encoded(at.site().board.workspaceId),
                            .silenceLimit = std::chrono::seconds(10)};
        at.site().send(call, &at, [&at, done](const HttpAnswer &answer) {
            emit at.syncWanted();
            done(answer.isOk() ? Result<api::Nothing>(api::Nothing()) : answer.error());
        });
    });
}

} // namespace

void addBoardEndpoints(ControlServer &server, Engine &engine, multica::Accounts &accounts)
{
    addRuntimeEndpoints(server, accounts);
    addLookups(server, engine, accounts);
    server.handle<api::AddBoard>(
        [&accounts](const api::AddBoard &params, const auto &done, PendingCall &) { accounts.add(params, done); });
    server.handle<api::RemoveBoard>([&accounts](const api::RemoveBoard &params, const auto &done, PendingCall &) {
        accounts.remove(params.board, asReply(done));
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
