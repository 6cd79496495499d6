#include "tests/support/team.h"

#include <QTcpServer>
#include <QTcpSocket>
#include <QUuid>

namespace hostler::test {
namespace {

QString unique()
{
    return QUuid::createUuid().toString(QUuid::Id128).left(10);
}

} // namespace

Person::Person(const QString &server, const QString &name)
    : email(fill("%1-%2@example.com", name, unique()))
    , m_http(std::make_unique<Http>(QUrl(server), Network()))
{
    post("/auth/send-code", {{"email", email}});
    browserToken = post("/auth/verify-code",
                        {{"email", email}, {"code", qEnvironmentVariable("HOSTLER_INTEROP_CODE", "888888")}})[u"token"]
                       .toString();
    m_http->setToken(browserToken);
    token = post("/api/tokens", {{"name", "tests"}})[u"token"].toString();
}

QJsonValue Person::send(const char *method, const QString &path, const QJsonObject &body) const
{
    HttpCall call{.method = method, .path = path, .headers = {{"X-Workspace-ID", workspace.toUtf8()}}};
    if (call.method != "GET")
        call.body = body;
    const HttpAnswer answer = m_http->wait(call);
    if (!answer.isOk())
        must(failure("%1 %2: %3", method, path, answer.error().message));
    return answer.json();
}

QString Person::makeWorkspace()
{
    QString slug = "acme-" + unique();
    workspace = make("/api/workspaces", {{"name", "Acme"}, {"slug", slug}, {"issue_prefix", "TST"}});
    return slug;
}

void Person::invite(Person &other, const QString &role) const
{
    other.post(fill("/api/invitations/%1/accept",
                    make(fill("/api/workspaces/%1/members", workspace), {{"email", other.email}, {"role", role}})));
    other.workspace = workspace;
}

QJsonObject Person::runtime(const QString &provider) const
{
    QJsonObject found;
    await("a runtime", [&] {
        for (const QJsonArray all = get("/api/runtimes").toArray(); const QJsonValue each : all) {
            if (each[u"provider"] == provider && each[u"status"] == "online" && !each[u"profile_id"].isString())
                found = each.toObject();
        }
        return !found.isEmpty();
    });
    return found;
}

QString Person::assign(const QString &agent, const QString &title, QJsonObject more) const
{
    for (const auto &[key, value] :
         {std::pair("title", title), {"status", "todo"}, {"assignee_id", agent}, {"assignee_type", "agent"}}) {
        if (!more.contains(QLatin1StringView(key)))
            more.insert(key, value);
    }
    more.insert("allow_duplicate", true);
    return make("/api/issues", more);
}

QJsonObject Person::awaitTask(const QString &issue, const QString &status) const
{
    QJsonObject task;
    await(qPrintable("a task that is " + status), [&] {
        task = get(fill("/api/issues/%1/task-runs", issue))[0].toObject();
        if (task.value("status") == "failed" && status == u"completed")
            must(failure("The task failed: %1", task.value("error").toString()));
        return task.value("status") == status;
    });
    return task;
}

QString serve(QProcess &process)
{
    if (!process.waitForReadyRead())
        must(failure("%1 did not start: %2", process.arguments().value(0), process.readAllStandardError()));
    return "http://127.0.0.1:" + QString::fromLatin1(process.readLine().trimmed());
}

QString serveRepositories(const Sandbox &box, std::unique_ptr<QProcess> &server)
{
    QTcpServer freePort;
    freePort.listen(QHostAddress::LocalHost);
    const quint16 port = freePort.serverPort();
    freePort.close();
    server = box.start("git", {"daemon", "--listen=127.0.0.1", fill("--port=%1", port), "--reuseaddr", "--export-all",
                               "--enable=receive-pack", "--base-path=" + box.path("")});
    await("the git server", [port] {
        QTcpSocket probe;
        probe.connectToHost(QHostAddress::LocalHost, port);
        return probe.waitForConnected();
    });
    return fill("git://127.0.0.1:%1/", port);
}

} // namespace hostler::test
