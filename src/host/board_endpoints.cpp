#include "boards/griglia/applications.h"
#include "boards/multica/accounts.h"
#include "boards/multica/guest_rules.h"
#include "boards/multica/runtime_admin.h"
#include "boards/multica/web_app.h"
#include "confinement/sandbox.h"
#include "control/board_api.h"
#include "control/server.h"
#include "engine/engine.h"
#include "engine/task_queries.h"
#include "host/endpoints.h"

namespace hostler {
namespace {

using multica::Workspace;

/// Makes the handler of a method that asks a workspace's server.
template <typename Handler>
auto atServer(multica::Accounts &accounts, Handler handler)
{
    return [&accounts, handler](const auto &params, const auto &done, PendingCall &) {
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
    };
}

template <typename Method, typename Handler>
void onServer(ControlServer &server, multica::Accounts &accounts, Handler handler)
{
    server.handle<Method>(atServer(accounts, handler));
}

Result<api::Nothing> nothingOr(const Result<void> &result)
{
    return result ? Result<api::Nothing>(api::Nothing()) : result.error();
}

void testWorkspace(Workspace &at, const api::TestBoard &, const Done<api::Nothing> &done)
{
    const HttpCall call{.path = "/api/workspaces/" + encoded(at.site().board.workspaceId),
                        .silenceLimit = std::chrono::seconds(10)};
    at.site().send(call, &at, [&at, done](const HttpAnswer &answer) {
        emit at.syncWanted();
        done(answer.isOk() ? Result<api::Nothing>(api::Nothing()) : answer.error());
    });
}

/// The methods that every kind of board has.
void addCommonEndpoints(ControlServer &server, multica::Accounts &accounts, griglia::Applications &applications)
{
    const auto handle = [&]<typename Method>(std::type_identity<Method>, auto ofApplication, auto ofWorkspace) {
        server.handle<Method>(
            [&applications, ofApplication, ofWorkspace](const Method &params, const auto &done, PendingCall &call) {
                griglia::Application *application = applications.find(params.board);
                application ? ofApplication(*application, done) : ofWorkspace(params, done, call);
            });
    };
    const auto handlePause = [&](auto method, bool paused) {
        handle(
            method,
            [&applications, paused](auto &application, const auto &done) {
                done(nothingOr(applications.setPaused(application, paused)));
            },
            [&accounts, paused](const api::OnBoard &params, const auto &done, PendingCall &) {
                const auto workspace = accounts.find(params.board);
                done(nothingOr(workspace ? (*workspace)->setPaused(paused) : workspace.error()));
            });
    };
    handlePause(std::type_identity<api::PauseBoard>(), true);
    handlePause(std::type_identity<api::ResumeBoard>(), false);
    handle(
        std::type_identity<api::RemoveBoard>(),
        [&applications](auto &application, const auto &done) { asReply(done)(applications.remove(application)); },
        [&accounts](const api::OnBoard &params, const auto &done, PendingCall &) {
            accounts.remove(params.board, asReply(done));
        });
    handle(
        std::type_identity<api::TestBoard>(),
        [&applications](auto &application, const auto &done) {
            applications.test(application, [done](const Result<void> &read) { done(nothingOr(read)); });
        },
        atServer(accounts, testWorkspace));
    handle(
        std::type_identity<api::ListRuntimes>(),
        [](auto &application, const auto &done) { asItems(done)(application.status().runtimes); },
        atServer(accounts, [](Workspace &at, const auto &, const auto &done) { listRuntimes(at, asItems(done)); }));
}

void addGrigliaEndpoints(ControlServer &server, griglia::Applications &applications)
{
    server.handle<api::SaveGriglia>([&applications](const api::SaveGriglia &params, const auto &done, PendingCall &) {
        applications.save(params.config, params.mustAnswer, done);
    });
    answerNow<api::ShowGriglia>(server, [&applications](const api::ShowGriglia &params) -> Result<GrigliaConfig> {
        const griglia::Application *application = applications.find(params.board);
        if (!application)
            return failure("There is no Griglia board \"%1\".", params.board);
        return application->config();
    });
}

void answerWithGuestRules(Workspace &at, const Done<api::GuestRules> &done)
{
    at.site().services.workers.run(
        &at, [] { return findSandbox(Environment::current()); },
        [&at, done](const Result<QString> &sandbox) {
            const auto rules = multica::guestRules(at.site());
            done(rules ? Result<api::GuestRules>({{*rules}, sandbox ? Phrase() : sandbox.error().words()})
                       : rules.error());
        });
}

void addGuestEndpoints(ControlServer &server, multica::Accounts &accounts)
{
    onServer<api::ListGuestRules>(server, accounts, [](Workspace &at, const auto &, const auto &done) {
        at.site().refreshMembers(&at, [&at, done] { answerWithGuestRules(at, done); });
    });
    onServer<api::SetGuestRule>(server, accounts, [](Workspace &at, const auto &params, const auto &done) {
        at.site().refreshMembers(&at, [&at, params, done] {
            const auto set = multica::setGuestRule(at.site(), params.person, params.scope, params.policy);
            set ? answerWithGuestRules(at, done) : done(set.error());
        });
    });
}

void addRuntimeEndpoints(ControlServer &server, multica::Accounts &accounts)
{
    using namespace multica;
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
}

} // namespace

void addBoardEndpoints(ControlServer &server, Engine &engine, multica::Accounts &accounts,
                       griglia::Applications &applications)
{
    addRuntimeEndpoints(server, accounts);
    addGuestEndpoints(server, accounts);
    addLookups(server, engine, accounts);
    server.handle<api::AddBoard>(
        [&accounts](const api::AddBoard &params, const auto &done, PendingCall &) { accounts.add(params, done); });
    addCommonEndpoints(server, accounts, applications);
    addGrigliaEndpoints(server, applications);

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
