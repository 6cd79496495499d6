#pragma once

#include "net/http.h"

#include <QJsonObject>

class QWebSocket;

namespace hostler::multica {

/// One attempt at the server's WebSocket, for a fixed set of runtimes.
class DaemonSocket : public QObject {
    Q_OBJECT

public:
    DaemonSocket(const Http &http, QStringList runtimes);
    ~DaemonSocket() override;

    const QStringList &runtimes() const { return m_runtimes; }
    bool isOpen() const;
    QNetworkProxy proxy() const;
    /// Without the "daemon:" that each type starts with.
    void send(const QString &type, const QJsonObject &payload);
    /// Whether nothing has come since the last time that this was asked. A socket that died in silence shows so.
    bool wasSilent() { return !std::exchange(m_heard, false); }

signals:
    void opened();
    void received(const QString &type, const QJsonObject &payload);
    void closed();

private:
    QStringList m_runtimes;
    QWebSocket *m_socket;
    bool m_heard = true;
};

} // namespace hostler::multica
