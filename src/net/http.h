#pragma once

#include "net/network.h"

#include <QJsonValue>
#include <QNetworkAccessManager>

namespace hostler {

struct HttpCall {
    QByteArray method = "GET";
    QString path; ///< Encoded already: each part that is not our own goes through `encoded`.
    QJsonValue body = QJsonValue::Undefined;
    QMap<QByteArray, QByteArray> headers;
    QByteArray rawBody; ///< In place of `body`, with its own Content-Type.
    std::chrono::seconds silenceLimit{30};
};

struct HttpAnswer {
    int status = 0; ///< 0 when no whole answer came. The server may then have acted or not.
    QByteArray body;
    QMap<QByteArray, QByteArray> headers; ///< With names in lower case.
    Phrase problem;

    bool isOk() const { return status >= 200 && status < 300; }
    /// Whether the application itself said no, so that asking again is useless. A gateway in front of a server that
    /// is down may answer 404 too, but not in JSON.
    bool isRefusal() const;
    bool isGone() const { return isRefusal() && status == 404; }
    bool needsLogin() const { return status == 401; }
    bool isForbidden() const { return status == 403; }
    QJsonValue json() const;
    Error error() const;
    std::chrono::seconds retryAfter() const;
};

QString encoded(const QString &part);

/// A JSON API at one address. It follows no redirect, and never sends a request twice by itself.
class Http : public QObject {
public:
    Http(QUrl base, const Network &network);

    const QUrl &base() const { return m_base; }
    const QString &token() const { return m_token; }
    void setToken(const QString &token) { m_token = token; }
    void setNetwork(const Network &network);
    const Result<std::optional<QSslConfiguration>> &tls() const { return m_tls; }
    QNetworkProxy proxy() const { return m_proxy; }

    /// `done` is called later, and not at all if `context` has gone.
    void send(const HttpCall &call, QObject *context, std::function<void(const HttpAnswer &)> done);
    /// For the command line.
    HttpAnswer wait(const HttpCall &call);

private:
    QUrl m_base;
    QString m_token;
    QNetworkProxy m_proxy;
    QNetworkAccessManager m_manager;
    Result<std::optional<QSslConfiguration>> m_tls = std::optional<QSslConfiguration>();
};

/// Waits that double after each failure, with jitter.
class Backoff {
public:
    std::chrono::milliseconds next(std::chrono::seconds serverAsks = {});
    void reset() { m_delay = {}; }

private:
    std::chrono::milliseconds m_delay{};
};

} // namespace hostler
