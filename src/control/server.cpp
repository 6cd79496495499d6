#include "control/server.h"

#include "control/api.h"
#include "core/line_splitter.h"

#include <QFile>
#include <QLocalServer>
#include <QLocalSocket>

namespace hostler {
namespace {

constexpr qsizetype kMostWaitingCalls = 1000;

void send(QLocalSocket *client, const QByteArray &line)
{
    if (client->state() != QLocalSocket::ConnectedState)
        return;
    // A client that asks and never reads must not fill our memory.
    if (client->bytesToWrite() > wire::kLongestLine)
        return client->abort();
    client->write(line);
    client->flush();
}

} // namespace

PendingCall::PendingCall(QLocalSocket *client, QJsonValue id)
    : QObject(client)
    , m_client(client)
    , m_id(std::move(id))
{
}

void PendingCall::answer(const Result<QJsonValue> &result)
{
    if (std::exchange(m_answered, true))
        return;
    send(m_client, wire::answer(m_id, result));
    deleteLater();
}

ControlServer::ControlServer(const QString &socketPath)
    : m_address(socketPath.toStdString())
    , m_server(std::make_unique<QLocalServer>())
{
    connect(m_server.get(), &QLocalServer::newConnection, this, [this] {
        while (QLocalSocket *client = m_server->nextPendingConnection()) {
            if (platform::isOwnConnection(client->socketDescriptor()))
                accept(client);
            else
                delete client;
        }
    });
}

ControlServer::~ControlServer()
{
    for (const QLocalSocket *client : m_server->findChildren<QLocalSocket *>())
        client->disconnect(this);
}

Result<std::unique_ptr<ControlServer>> ControlServer::listen(const QString &socketPath)
{
    std::unique_ptr<ControlServer> server(new ControlServer(socketPath));
    const QString name = QString::fromStdString(server->m_address.name());
    QLocalServer::removeServer(name);
    server->m_server->setSocketOptions(QLocalServer::UserAccessOption);
    server->m_server->setListenBacklogSize(1024);
    if (!server->m_server->listen(name))
        return failure("Cannot listen on %1: %2. Check that its disk has room.", socketPath,
                       server->m_server->errorString());
    return server;
}

void ControlServer::accept(QLocalSocket *client)
{
    ++m_clientCount;
    connect(client, &QLocalSocket::readyRead, this, [this, client, lines = LineSplitter(wire::kLongestLine)]() mutable {
        lines.feed(
            client->readAll(), [&](const QByteArray &line) { dispatch(client, line); },
            [&] { send(client, wire::refusal({}, wire::InvalidRequest, "A request may hold at most 64 MiB.")); });
    });
    connect(client, &QLocalSocket::disconnected, this, [this, client] {
        client->deleteLater();
        --m_clientCount;
        emit clientLeft();
    });
}

void ControlServer::dispatch(QLocalSocket *client, const QByteArray &line)
{
    const QJsonDocument request = QJsonDocument::fromJson(line);
    const QJsonValue id = request[u"id"].isUndefined() ? QJsonValue() : request[u"id"];
    const auto refuse = [&](wire::ProtocolError code, const QString &message) {
        send(client, wire::refusal(id, code, message));
    };
    if (!request.isObject())
        return refuse(wire::ParseError, "A request is one JSON object on one line.");
    const QString method = request[u"method"].toString();
    // A restart is the cure for two versions that differ, so it is understood in all of them.
    if (request[u"api"].toInt() != api::kVersion && method != api::Restart::kName)
        return refuse(wire::InvalidRequest, fill("The running engine speaks version %1 of the Control API, and this "
                                                 "program another. Run: hostler daemon restart",
                                                 api::kVersion));
    const auto handler = m_handlers.find(method);
    if (handler == m_handlers.end())
        return refuse(wire::MethodNotFound, fill("The running engine has no method \"%1\". If it is older than this "
                                                 "program, run: hostler daemon restart",
                                                 headline(method, 60)));
    if (client->children().size() > kMostWaitingCalls)
        return refuse(wire::InvalidRequest, fill("A client may have %1 requests in flight.", kMostWaitingCalls));
    emit requestArrived();
    if (const auto taken = handler->second(request[u"params"], [&] { return new PendingCall(client, id); }); !taken)
        refuse(wire::InvalidParams, taken.error().message);
}

} // namespace hostler
