#include "agent_cli/board_api.h"

#include <QMimeDatabase>
#include <QUuid>

namespace hostler::agent_cli {
namespace {

int exitCodeFor(int status)
{
    static const QMap<int, int> codes{{0, 2}, {401, 3}, {403, 3}, {404, 4}, {400, 5}, {422, 5}};
    return codes.value(status, 1);
}

Settings networkSettingsIn(const Environment &environment)
{
    return {.proxy = {environment.value("HOSTLER_PROXY")}, .caFile = {environment.value("HOSTLER_CA_FILE")}};
}

} // namespace

BoardApi::BoardApi(Brand brand)
    : m_brand(brand)
    , m_network(networkSettingsIn(m_environment), m_environment)
{
}

Result<HttpAnswer> BoardApi::send(HttpCall call)
{
    if (!m_http)
        m_http.emplace(QUrl(variable("SERVER_URL")), isGuest() ? Network() : m_network).setToken(variable("TOKEN"));
    call.headers.insert("X-Workspace-ID", variable("WORKSPACE_ID").toUtf8());
    HttpAnswer answer = m_http->wait(call);
    if (answer.status > 0 && answer.status < 400)
        return answer;
    m_exitCode = exitCodeFor(answer.status);
    return answer.error();
}

Result<QJsonValue> BoardApi::get(const QString &path)
{
    HOSTLER_LET(answer, send({.path = path}));
    return answer.json();
}

Result<QJsonValue> BoardApi::upload(const QString &name, const QByteArray &content, const QMap<QString, QString> &owner)
{
    const QByteArray boundary = QUuid::createUuid().toByteArray(QUuid::Id128);
    const auto part = [&](const QString &header, const QByteArray &value) {
        return "--" + boundary + "\r\nContent-Disposition: form-data; " + header.toUtf8() + "\r\n\r\n" + value + "\r\n";
    };
    QByteArray body;
    for (const auto &[field, value] : owner.asKeyValueRange())
        body += part(fill("name=\"%1\"", field), value.toUtf8());
    const QString safeName = headline(name, 200).replace(u'"', u'\'').replace(u'\\', u'_');
    body += part(fill("name=\"file\"; filename=\"%1\"\r\nContent-Type: %2", safeName,
                      QMimeDatabase().mimeTypeForFile(name, QMimeDatabase::MatchExtension).name()),
                 content);
    HOSTLER_LET(answer, send({.method = "POST",
                              .path = "/api/upload-file",
                              .headers = {{"Content-Type", "multipart/form-data; boundary=" + boundary}},
                              .rawBody = body + "--" + boundary + "--\r\n"}));
    return answer.json();
}

Result<QByteArray> BoardApi::download(const QString &address)
{
    const QUrl server(variable("SERVER_URL"));
    const auto originOf = [](const QUrl &url) {
        return url.adjusted(QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment);
    };
    QUrl url = address.startsWith(u'/') ? QUrl(server.toString() + address) : QUrl(address);
    for (int hops = 0; hops < 5 && url.scheme().startsWith(u"http"); ++hops) {
        Http http(originOf(url), isGuest() && originOf(url) == originOf(server) ? Network() : m_network);
        if (originOf(url) == originOf(server))
            http.setToken(variable("TOKEN"));
        const HttpAnswer answer =
            http.wait({.path = url.toString(QUrl::FullyEncoded | QUrl::RemoveScheme | QUrl::RemoveAuthority),
                       .headers = {{"X-Workspace-ID", variable("WORKSPACE_ID").toUtf8()}}});
        if (answer.isOk())
            return answer.body;
        if (!answer.headers.contains("location")) {
            m_exitCode = exitCodeFor(answer.status);
            return answer.error();
        }
        url = url.resolved(QUrl::fromEncoded(answer.headers["location"]));
    }
    return failure("The attachment's address leads nowhere that can be downloaded.");
}

} // namespace hostler::agent_cli
