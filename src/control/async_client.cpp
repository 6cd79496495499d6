#include "control/async_client.h"

#include "core/line_splitter.h"
#include "platform/local_address.h"

#include <QLocalSocket>

namespace hostler {

/// The part that lives on the client's thread.
class AsyncControlClient::Link : public QObject {
public:
    Link(AsyncControlClient &client, const QString &socketPath)
        : m_client(client)
        , m_address(socketPath.toStdString())
    {
    }

    void open()
    {
        m_socket = new QLocalSocket(this);
        connect(m_socket, &QLocalSocket::readyRead, this, [this] {
            m_lines.feed(
                m_socket->readAll(), [this](const QByteArray &line) { deliver(wire::parseAnswer(line)); },
                [this] { m_socket->abort(); });
        });
        connect(m_socket, &QLocalSocket::disconnected, this, &Link::failAll, Qt::QueuedConnection);
        connect(m_socket, &QLocalSocket::errorOccurred, this, &Link::failAll, Qt::QueuedConnection);
        m_socket->connectToServer(QString::fromStdString(m_address.name()));
        if (m_socket->state() == QLocalSocket::ConnectedState
            && !platform::isOwnConnection(m_socket->socketDescriptor()))
            m_socket->abort();
    }

    void send(qint64 id, const QByteArray &request, const Done<QJsonValue> &decode)
    {
        m_decoders.emplace(id, decode);
        if (m_socket->state() == QLocalSocket::ConnectedState)
            m_socket->write(request);
        else
            failAll();
    }

private:
    void deliver(const wire::Answer &answer)
    {
        if (const auto decoder = m_decoders.extract(answer.id)) {
            decoder.mapped()(answer.result);
            QMetaObject::invokeMethod(&m_client, [&client = m_client, id = answer.id] { client.finish(id); });
        }
    }

    void failAll()
    {
        while (!m_decoders.empty())
            deliver({.id = m_decoders.begin()->first, .result = wire::disconnected()});
    }

    AsyncControlClient &m_client;
    platform::LocalAddress m_address;
    QLocalSocket *m_socket = nullptr;
    LineSplitter m_lines{wire::kLongestLine};
    std::map<qint64, Done<QJsonValue>> m_decoders;
};

AsyncControlClient::AsyncControlClient(const QString &socketPath, QObject *parent)
    : QObject(parent)
    , m_link(new Link(*this, socketPath))
{
    m_link->moveToThread(&m_thread);
    connect(&m_thread, &QThread::started, m_link, &Link::open);
    connect(&m_thread, &QThread::finished, m_link, &QObject::deleteLater);
    m_thread.start();
}

AsyncControlClient::~AsyncControlClient()
{
    m_thread.quit();
    m_thread.wait();
}

void AsyncControlClient::send(qint64 id, const QByteArray &request, const Done<QJsonValue> &decode)
{
    QMetaObject::invokeMethod(m_link, [link = m_link, id, request, decode] { link->send(id, request, decode); });
}

void AsyncControlClient::finish(qint64 id)
{
    if (const auto waiting = m_waiting.extract(id))
        waiting.mapped()(true);
}

void AsyncControlClient::abandon()
{
    for (const auto &[id, deliver] : std::exchange(m_waiting, {}))
        deliver(false);
}

} // namespace hostler
