#include "boards/multica/guest_gate.h"

#include <QRegularExpression>

namespace hostler::multica {
namespace {

using Request = LoopbackServer::Request;

bool isNeeded(const Claim &claim, const Request &request)
{
    static const QRegularExpression anyTask(
        R"(\A((GET|POST) /api/issues|(GET|PUT) /api/issues/[\w-]+|(GET|POST) /api/issues/[\w-]+/comments)"
        R"(|GET /api/issues/[\w-]+/(children|task-runs|metadata)|(PUT|DELETE) /api/issues/[\w-]+/metadata/\w[\w.-]*)"
        R"(|POST /api/issues/[\w-]+/squad-evaluated|POST /api/upload-file)"
        R"(|GET /api/attachments/[\w-]+(/download|/signed-download)?|GET /uploads(/\w[\w.-]*)+)"
        R"(|GET /api/(chat/history|chat/thread|agents|squads|projects))\z)");
    const QString call = QString::fromLatin1(request.method) + u' ' + request.path;
    return call.contains(anyTask)
           || QStringList{"GET /api/workspaces/" + claim.workspaceId,
                          fill("GET /api/workspaces/%1/members", claim.workspaceId),
                          fill("GET /api/tasks/%1/messages", claim.id)}
                  .contains(call)
           || (!claim.autopilotId.isEmpty() && call == "GET /api/autopilots/" + claim.autopilotId);
}

QJsonObject only(const QJsonValue &record, const QStringList &keys)
{
    QJsonObject kept;
    for (const QString &key : keys)
        kept.insert(key, record[key]);
    return kept;
}

/// Without what the server shows only to the owner, and with no address that would lead past us.
QByteArray bodyForGuest(const Site &site, const QString &path, const HttpAnswer &answer)
{
    if (!answer.isOk())
        return answer.body;
    if (path == u"/api/agents") {
        QJsonArray agents;
        for (const QJsonArray all = answer.json().toArray(); const QJsonValue agent : all)
            agents.append(only(agent, {"id", "name", "description", "status", "owner_id", "archived_at"}));
        return QJsonDocument(agents).toJson(QJsonDocument::Compact);
    }
    if (path.startsWith(u"/api/autopilots/"))
        return jsonLine(only(answer.json(), {"autopilot"}));
    if (path.startsWith(u"/api/attachments/") && path.count(u'/') == 3) {
        QJsonObject attachment = answer.json().toObject();
        const QString address = attachment.value("download_url").toString();
        if (address.startsWith(site.account.server + u'/'))
            attachment.insert("download_url", address.sliced(site.account.server.size()));
        return jsonLine(attachment);
    }
    return answer.body;
}

} // namespace

void forwardForGuest(const Site &site, const Claim &claim, const Request &request, QObject *context,
                     const std::function<void(const LoopbackServer::Response &)> &done)
{
    const auto refuse = [done](int status, const QString &words) {
        done({.status = status, .body = jsonLine({{"error", words}}), .contentType = "application/json"});
    };
    if (!isNeeded(claim, request))
        return refuse(403, "A guest's run on this machine may not make this call.");
    QStringList query;
    for (const auto &[name, value] : request.query.asKeyValueRange()) {
        if (!name.startsWith(u"workspace"))
            query << encoded(name) + u'=' + encoded(value);
    }
    HttpCall call{.method = request.method,
                  .path = request.path + (query.isEmpty() ? QString() : u'?' + query.join(u'&')),
                  .headers = {{"Authorization", "Bearer " + claim.token.toUtf8()}},
                  .rawBody = request.body};
    if (!request.body.isEmpty())
        call.headers.insert("Content-Type", request.contentType.simplified());
    call.headers.insert("X-Workspace-ID", claim.workspaceId.toUtf8());
    site.http.send(call, context, [&site, path = request.path, done, refuse](const HttpAnswer &answer) {
        if (answer.status == 0)
            return refuse(502, answer.error().message);
        LoopbackServer::Response response{.status = answer.status,
                                          .body = bodyForGuest(site, path, answer),
                                          .contentType = answer.headers.value("content-type", "text/plain")};
        for (const auto &[name, value] : answer.headers.asKeyValueRange()) {
            if (name == "location" || name == "retry-after" || name.startsWith("x-multica-"))
                response.headers.insert(name, value);
        }
        done(response);
    });
}

} // namespace hostler::multica
