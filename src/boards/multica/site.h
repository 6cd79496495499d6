#pragma once

#include "boards/board.h"
#include "net/http.h"

#include <QJsonArray>
#include <QJsonObject>

namespace hostler::multica {

/// Only those that work. The server reads them at the register call, the handshake and each claim.
inline constexpr const char *kCapabilities = "skill-bundles-v1,coalesced-comments-v1,local-worktree-v1";

/// A login to one server.
struct Account {
    QString server;
    Brand brand = Brand::Multica;
    QString daemonId;
    QString userId;
    QString userName;
    TokenPlace tokenPlace = TokenPlace::File;
    QString tokenId; ///< Set if Hostler made the token, and so may revoke it.

    static void fields(auto &self, auto &&field)
    {
        field("server", self.server);
        field("brand", self.brand);
        field("daemon_id", self.daemonId);
        field("user_id", self.userId);
        field("user_name", self.userName);
        field("token_place", self.tokenPlace);
        field("token_id", self.tokenId);
    }
};

struct StoredBoard {
    BoardId id;
    QString server;
    QString workspaceId;
    QString name;
    bool paused = false;

    static void fields(auto &self, auto &&field)
    {
        field("id", self.id);
        field("server", self.server);
        field("workspace_id", self.workspaceId);
        field("name", self.name);
        field("paused", self.paused);
    }
};

/// One workspace on one server, as all its parts see it.
struct Site {
    using OnAnswer = std::function<void(const HttpAnswer &)>;

    BoardServices services;
    const Account &account;
    Http &http;
    StoredBoard board;
    int agentPort = 0;
    QMap<QString, QString> members;     ///< Names by user id.
    QMap<QString, QString> agentOwners; ///< User ids by agent id.
    QJsonObject workspaceSettings;

    void send(HttpCall call, QObject *context, OnAnswer done) const
    {
        call.headers.insert("X-Workspace-ID", board.workspaceId.toUtf8());
        call.headers.insert("X-Client-Capabilities", kCapabilities);
        http.send(call, context, [deliver = std::move(done)](const HttpAnswer &answer) {
            // A portal or a maintenance page says 200 too.
            const bool isStranger = answer.status == 200 && !answer.headers.value("content-type").contains("json");
            deliver(isStranger ? HttpAnswer{.problem = phrase("Something other than the server's API answered.")}
                               : answer);
        });
    }
    void get(const QString &path, QObject *context, OnAnswer done) const
    {
        send({.path = path}, context, std::move(done));
    }
    void post(const QString &path, const QJsonObject &body, QObject *context, OnAnswer done) const
    {
        send({.method = "POST", .path = path, .body = body}, context, std::move(done));
    }

    /// `done` is called whether it worked or not.
    void refreshMembers(QObject *context, const std::function<void()> &done)
    {
        get(fill("/api/workspaces/%1/members", encoded(board.workspaceId)), context,
            [this, done](const HttpAnswer &answer) {
                for (const QJsonArray listed = answer.json().toArray(); const QJsonValue member : listed)
                    members.insert(
                        member[u"user_id"].toString(),
                        headline(fill("%1 <%2>", member[u"name"].toString(), member[u"email"].toString()), 120));
                done();
            });
    }
    /// With the address, because anyone can take any name.
    QString nameOfUser(const QString &id) const { return members.value(id, "user " + id); }

    Settings settings() const { return services.settings.forEngine().valueOr({}); }

    /// The engine's, without what could hold the user's own token.
    static Environment environment()
    {
        Environment environment = Environment::current();
        for (const QString &name : environment.names()) {
            if (name.startsWith(variableOf(Brand::Multica, "")) || name.startsWith(variableOf(Brand::Jiraya, "")))
                environment.remove(name);
        }
        return environment;
    }
};

} // namespace hostler::multica
