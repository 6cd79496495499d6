#include "platform/power.h"

#include <QDBusConnection>
#include <QDBusReply>
#include <QDBusUnixFileDescriptor>
#include <QThreadPool>

namespace hostler::platform {
namespace {

/// logind holds off sleep for as long as the descriptor is open. The connection is not needed for that.
QDBusUnixFileDescriptor inhibitSleep(const QString &connectionName)
{
    constexpr int msToAnswer = 3000;
    QDBusMessage call = QDBusMessage::createMethodCall("org.freedesktop.login1", "/org/freedesktop/login1",
                                                       "org.freedesktop.login1.Manager", "Inhibit");
    call.setArguments({QString("sleep"), QString("Hostler"), QString("An agent is at work"), QString("block")});
    const QDBusReply<QDBusUnixFileDescriptor> reply =
        QDBusConnection::connectToBus(QDBusConnection::SystemBus, connectionName).call(call, QDBus::Block, msToAnswer);
    QDBusConnection::disconnectFromBus(connectionName);
    return reply.value();
}

} // namespace

struct StayAwake::Request {
    QDBusUnixFileDescriptor inhibitor;
};

StayAwake::StayAwake()
    : m_request(std::make_shared<Request>())
{
    // On another thread, because Qt has no way to connect to a bus without waiting for it.
    QThreadPool::globalInstance()->start([wanted = std::weak_ptr(m_request)] {
        if (const auto request = wanted.lock())
            request->inhibitor = inhibitSleep("awake-" + QString::number(reinterpret_cast<quintptr>(request.get())));
    });
}

StayAwake::~StayAwake() = default;

} // namespace hostler::platform
