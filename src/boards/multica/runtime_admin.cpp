#include "boards/multica/runtime_admin.h"

namespace hostler::multica {
namespace {

QString profilesPath(const Site &site)
{
    return fill("/api/workspaces/%1/runtime-profiles", encoded(site.board.workspaceId));
}

Error refusalOf(const HttpAnswer &answer, const Phrase &whoMay)
{
    return answer.isForbidden() ? failure("%1 %2", whoMay, answer.error()) : answer.error();
}

void change(Workspace &workspace, const HttpCall &call, const Phrase &whoMay, const QString &outcome,
            const Done<QString> &done)
{
    workspace.site().send(call, &workspace, [&workspace, whoMay, outcome, done](const HttpAnswer &answer) {
        if (answer.isOk())
            emit workspace.syncWanted();
        done(answer.isOk() ? Result<QString>(outcome) : refusalOf(answer, whoMay));
    });
}

} // namespace

void listRuntimes(Workspace &workspace, const Done<std::vector<RuntimeView>> &done)
{
    workspace.site().refreshMembers(&workspace, [&workspace, done] {
        workspace.site().get("/api/runtimes", &workspace, [&workspace, done](const HttpAnswer &answer) {
            if (!answer.isOk())
                return done(answer.error());
            std::vector<RuntimeView> views;
            for (const QJsonArray rows = answer.json().toArray(); const QJsonValue row : rows) {
                RuntimeView &view = views.emplace_back(viewOf(workspace.site(), row));
                // The server's own status lags by minutes.
                if (const Runtime *ours = workspace.runtimes().find(view.id)) {
                    view.lastSeen = ours->view.lastSeen;
                    view.health = healthSince(view.lastSeen, QDateTime::currentDateTimeUtc());
                }
            }
            done(views);
        });
    });
}

void listGuests(Workspace &workspace, const QString &runtime, const Done<std::vector<GuestAgent>> &done)
{
    workspace.site().get("/api/agents", &workspace,
                         [&site = workspace.site(), runtime, done](const HttpAnswer &answer) {
                             if (!answer.isOk())
                                 return done(answer.error());
                             std::vector<GuestAgent> guests;
                             for (const QJsonArray agents = answer.json().toArray(); const QJsonValue agent : agents) {
                                 const QString owner = agent[u"owner_id"].toString();
                                 if (agent[u"runtime_id"] == runtime && owner != site.account.userId)
                                     guests.push_back({.name = headline(agent[u"name"].toString(), 60),
                                                       .owner = site.nameOfUser(owner)});
                             }
                             done(guests);
                         });
}

void setVisibility(Workspace &workspace, const QString &runtime, Visibility visibility, const Done<QString> &done)
{
    const char *outcome = visibility == Visibility::Public
                              ? "It is public: any member can bind agents to it. On a Hostler machine, their runs are "
                                "confined, or else wait for you. See: hostler guest list"
                              : "It is private. Agents that others have already bound to it stay bound.";
    change(workspace,
           {.method = "PATCH",
            .path = "/api/runtimes/" + encoded(runtime),
            .body = QJsonObject{{"visibility", nameOf(visibility)}}},
           phrase("Only a runtime's owner can change who may use it; an admin cannot."), outcome, done);
}

void renameRuntime(Workspace &workspace, const QString &runtime, const QString &name, const Done<QString> &done)
{
    change(workspace,
           {.method = "PATCH", .path = "/api/runtimes/" + encoded(runtime), .body = QJsonObject{{"custom_name", name}}},
           phrase("Only its owner or a workspace admin can rename a runtime."), "Renamed.", done);
}

void deleteRuntime(Workspace &workspace, const QString &runtime, const Done<QString> &done)
{
    const char *outcome = workspace.runtimes().find(runtime)
                              ? "Deleted. This machine still has the tool, so it registers a new one."
                              : "Deleted.";
    change(workspace, {.method = "DELETE", .path = "/api/runtimes/" + encoded(runtime)},
           phrase("Only its owner or a workspace admin can delete a runtime."), outcome, done);
}

void listProfiles(Workspace &workspace, const Done<std::vector<RuntimeProfile>> &done)
{
    workspace.site().get(profilesPath(workspace.site()), &workspace, [done](const HttpAnswer &answer) {
        done(answer.isOk() ? fromJson<std::vector<RuntimeProfile>>(answer.json()[u"runtime_profiles"])
                           : answer.error());
    });
}

void createProfile(Workspace &workspace, const RuntimeProfile &profile, const Done<RuntimeProfile> &done)
{
    workspace.site().post(
        profilesPath(workspace.site()), toJson(profile).toObject(), &workspace,
        [&workspace, profile, done](const HttpAnswer &answer) {
            if (!answer.isOk())
                return done(refusalOf(answer, phrase("Only a workspace's owner or admin can add a custom runtime.")));
            const auto trusted = workspace.runtimes().trust(profile);
            emit workspace.syncWanted();
            done(trusted ? fromJson<RuntimeProfile>(answer.json()) : trusted.error());
        });
}

void deleteProfile(Workspace &workspace, const QString &profile, const Done<QString> &done)
{
    change(workspace, {.method = "DELETE", .path = profilesPath(workspace.site()) + u'/' + encoded(profile)},
           phrase("Only a workspace's owner or admin can delete a custom runtime."),
           "Deleted, with its runtimes on every machine.", done);
}

} // namespace hostler::multica
