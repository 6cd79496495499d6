#include "boards/multica/daemon_socket.h"

#include "boards/multica/site.h"
#include "core/json.h"

#include <QWebSocket>

namespace hostler::multica {

DaemonSocket::DaemonSocket(const Http &http, QStringList runtimes)
    : m_runtimes(std::move(runtimes))
    , m_socket(new QWebSocket(QString(), QWebSocketProtocol::VersionLatest, this))
{
    QStringList ids;
    for (const QString &id : std::as_const(m_runtimes))
        ids << encoded(id);
    QUrl url = QUrl::fromEncoded(http.base().toEncoded() + "/api/daemon/ws?runtime_ids=" + ids.join(u',').toUtf8());
    url.setScheme(url.scheme() == u"https" ? "wss" : "ws");
    QNetworkRequest request(url);
    request.setRawHeader("Authorization", "Bearer " + http.token().toUtf8().simplified());
    request.setRawHeader("X-Client-Capabilities", kCapabilities);

    m_socket->setProxy(http.proxy());
    m_socket->setMaxAllowedIncomingMessageSize(64ULL * 1024 * 1024);
    if (const auto configuration = http.tls().valueOr({}))
        m_socket->setSslConfiguration(*configuration);
    connect(m_socket, &QWebSocket::connected, this, &DaemonSocket::opened);
    connect(m_socket, &QWebSocket::stateChanged, this, [this](QAbstractSocket::SocketState state) {
        if (state == QAbstractSocket::UnconnectedState)
            emit closed();
    });
    connect(m_socket, &QWebSocket::textMessageReceived, this, [this](const QString &text) {
        m_heard = true;
        const QJsonDocument frame = QJsonDocument::fromJson(text.toUtf8());
        emit received(frame[u"type"].toString().section(u':', 1), frame[u"payload"].toObject());
    });
    m_socket->open(request);
}

DaemonSocket::~DaemonSocket()
{
    m_socket->disconnect(this);
    m_socket->abort();
}

bool DaemonSocket::isOpen() const
{
    return m_socket->state() == QAbstractSocket::ConnectedState;
}

QNetworkProxy DaemonSocket::proxy() const
{
    return m_socket->proxy();
}

void DaemonSocket::send(const QString &type, const QJsonObject &payload)
{
    m_socket->sendTextMessage(QString::fromUtf8(jsonLine({{"type", "daemon:" + type}, {"payload", payload}})));
}

} // namespace hostler::multica
