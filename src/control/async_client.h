#pragma once

#include "control/api.h"
#include "control/wire.h"
#include "core/line_splitter.h"
#include "platform/local_address.h"

#include <QObject>

class QLocalSocket;

namespace hostler {

/// One connection to the Control API that never waits, for the user interface.
class AsyncControlClient : public QObject {
    Q_OBJECT

public:
    AsyncControlClient(const QString &socketPath, QObject *parent);
    ~AsyncControlClient() override;

    /// `done` is called exactly once while this object lives, with Disconnected if there is no engine.
    template <typename Method>
    void call(const Method &params, Done<typename Method::Reply> done)
    {
        send(Method::kName, toJson(params), [deliver = std::move(done)](const Result<QJsonValue> &result) {
            deliver(wire::replyIn<typename Method::Reply>(result));
        });
    }

private:
    void send(const char *method, const QJsonValue &params, Done<QJsonValue> done);
    void onLine(const QByteArray &line);
    void failAll();

    platform::LocalAddress m_address;
    QLocalSocket *m_socket;
    LineSplitter m_lines{wire::kLongestLine};
    std::map<qint64, Done<QJsonValue>> m_waiting;
    qint64 m_lastId = 0;
};

} // namespace hostler
