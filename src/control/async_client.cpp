#include "control/async_client.h"

#include <QLocalSocket>

namespace hostler {

AsyncControlClient::AsyncControlClient(const QString &socketPath, QObject *parent)
    : QObject(parent)
    , m_address(socketPath.toStdString())
    , m_socket(new QLocalSocket(this))
{
    connect(m_socket, &QLocalSocket::readyRead, this, [this] {
        m_lines.feed(
            m_socket->readAll(), [this](const QByteArray &line) { onLine(line); }, [this] { m_socket->abort(); });
    });
    connect(m_socket, &QLocalSocket::disconnected, this, &AsyncControlClient::failAll, Qt::QueuedConnection);
    connect(m_socket, &QLocalSocket::errorOccurred, this, &AsyncControlClient::failAll, Qt::QueuedConnection);
    m_socket->connectToServer(QString::fromStdString(m_address.name()));
}

AsyncControlClient::~AsyncControlClient()
{
    m_socket->disconnect(this);
}

void AsyncControlClient::send(const char *method, const QJsonValue &params, Done<QJsonValue> done)
{
    m_waiting.emplace(++m_lastId, std::move(done));
    if (m_socket->state() == QLocalSocket::ConnectedState)
        m_socket->write(wire::request(m_lastId, method, params));
    else
        QMetaObject::invokeMethod(this, &AsyncControlClient::failAll, Qt::QueuedConnection);
}

void AsyncControlClient::onLine(const QByteArray &line)
{
    const wire::Answer answer = wire::parseAnswer(line);
    if (const auto waiting = m_waiting.extract(answer.id))
        waiting.mapped()(answer.result);
}

void AsyncControlClient::failAll()
{
    for (const auto &[id, done] : std::exchange(m_waiting, {}))
        done(wire::disconnected());
}

} // namespace hostler
