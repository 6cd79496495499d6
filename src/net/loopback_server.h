#pragma once

#include "core/result.h"

#include <QMap>

#include <memory>

namespace hostler {

/// A small HTTP server on 127.0.0.1. Every user of the machine can reach it, so each handler checks a secret.
class LoopbackServer {
public:
    struct Request {
        QByteArray method;
        QString path;
        QMap<QString, QString> query;
        QByteArray authorization;
        QByteArray contentType;
        QByteArray body;
    };
    struct Response {
        int status = 200;
        QByteArray body;
        QByteArray contentType = "text/plain; charset=utf-8";
        QMap<QByteArray, QByteArray> headers;
    };
    /// Runs on one of the server's threads, which ends only when it returns.
    using Handler = std::function<Response(const Request &)>;

    /// Takes any free port if `preferredPort` is 0 or taken.
    static Result<std::unique_ptr<LoopbackServer>> listen(int preferredPort, const Handler &handler);
    LoopbackServer(const LoopbackServer &) = delete;
    LoopbackServer &operator=(const LoopbackServer &) = delete;
    ~LoopbackServer();

    int port() const;

private:
    struct Parts;
    explicit LoopbackServer(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> m_parts;
};

} // namespace hostler
