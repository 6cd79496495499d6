#include "ui/single_instance.h"

#include <QLocalSocket>

namespace hostler::ui {

LaunchListener::LaunchListener(const Profile &profile, const std::function<void()> &onLaunch)
    : m_address(profile.traySocketFile().toStdString())
{
    QObject::connect(&m_server, &QLocalServer::newConnection, &m_server, [this, onLaunch] {
        while (QLocalSocket *launch = m_server.nextPendingConnection())
            launch->deleteLater();
        onLaunch();
    });
    const QString name = QString::fromStdString(m_address.name());
    QLocalServer::removeServer(name);
    m_server.listen(name);
}

bool announceLaunch(const Profile &profile)
{
    const platform::LocalAddress address(profile.traySocketFile().toStdString());
    QLocalSocket socket;
    socket.connectToServer(QString::fromStdString(address.name()));
    return socket.waitForConnected(1000);
}

} // namespace hostler::ui
