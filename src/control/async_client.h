#pragma once

#include "control/api.h"
#include "control/wire.h"

#include <QObject>
#include <QThread>

namespace hostler {

/// One connection to the Control API that never waits, for the user interface.
/// Answers are read and decoded on a thread of its own, so that a large one does not stall the caller's.
class AsyncControlClient : public QObject {
public:
    AsyncControlClient(const QString &socketPath, QObject *parent);
    ~AsyncControlClient() override;

    /// `done` is called exactly once while this object lives, with Disconnected if there is no engine.
    template <typename Method>
    void call(const Method &params, Done<typename Method::Reply> done)
    {
        const qint64 id = ++m_lastId;
        const auto reply = std::make_shared<std::optional<Result<typename Method::Reply>>>();
        m_waiting.emplace(id, [reply, deliver = std::move(done)](bool isAnswered) {
            deliver(isAnswered ? std::move(*reply).value_or(wire::disconnected()) : wire::disconnected());
        });
        send(id, wire::request(id, Method::kName, toJson(params)),
             [reply](const Result<QJsonValue> &result) { *reply = wire::replyIn<typename Method::Reply>(result); });
    }

    /// Fails every call that still waits, now.
    void abandon();

private:
    class Link;

    void send(qint64 id, const QByteArray &request, const Done<QJsonValue> &decode);
    void finish(qint64 id);

    QThread m_thread;
    Link *m_link;
    std::map<qint64, std::function<void(bool isAnswered)>> m_waiting;
    qint64 m_lastId = 0;
};

} // namespace hostler
