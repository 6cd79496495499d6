#pragma once

#include "control/wire.h"
#include "platform/local_address.h"

#include <QObject>
#include <QPointer>

class QLocalServer;
class QLocalSocket;

namespace hostler {

/// A request that waits for its answer. It goes away once answered, or with its client, so it is the context for
/// whatever it waits on.
class PendingCall : public QObject {
public:
    PendingCall(QLocalSocket *client, QJsonValue id);

    bool isAnswered() const { return m_answered; }
    void answer(const Result<QJsonValue> &result);

private:
    QLocalSocket *m_client;
    QJsonValue m_id;
    bool m_answered = false;
};

/// The engine's end of the Control API. Every request gets an answer, a bad one too.
class ControlServer : public QObject {
    Q_OBJECT

public:
    /// The caller holds the profile's lock, so a socket that is already there is a dead engine's.
    static Result<std::unique_ptr<ControlServer>> listen(const QString &socketPath);
    ~ControlServer() override;

    int clientCount() const { return m_clientCount; }

    /// `handler(params, done, call)` calls `done` once, then or later.
    template <typename Method, typename Handler>
    void handle(Handler handler)
    {
        m_handlers[Method::kName] = [handler](const QJsonValue &json, const MakeCall &makeCall) -> Result<void> {
            HOSTLER_LET(params, fromJson<Method>(json));
            PendingCall *call = makeCall();
            const Done<typename Method::Reply> done =
                [alive = QPointer(call)](const Result<typename Method::Reply> &reply) {
                    if (alive)
                        alive->answer(reply ? Result<QJsonValue>(toJson(*reply)) : reply.error());
                };
            handler(params, done, *call);
            return {};
        };
    }

signals:
    /// Just before its handler.
    void requestArrived();
    void clientLeft();

private:
    using MakeCall = std::function<PendingCall *()>;

    explicit ControlServer(const QString &socketPath);
    void accept(QLocalSocket *client);
    void dispatch(QLocalSocket *client, const QByteArray &line);

    platform::LocalAddress m_address;
    std::unique_ptr<QLocalServer> m_server;
    std::map<QString, std::function<Result<void>(const QJsonValue &, const MakeCall &)>> m_handlers;
    int m_clientCount = 0;
};

} // namespace hostler
