#include "platform/desktop_notices.h"

#include <QDBusConnection>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>

namespace hostler::platform {
namespace {

constexpr const char *kService = "org.freedesktop.Notifications";
constexpr const char *kPath = "/org/freedesktop/Notifications";
/// Some desktops keep a notification in a list long after it has left the screen.
constexpr std::size_t kClickable = 100;

} // namespace

DesktopNotices::DesktopNotices()
{
    QDBusConnection::sessionBus().connect(kService, kPath, kService, "ActionInvoked", this, SLOT(onAction(uint)));
}

void DesktopNotices::show(const Notice &notice, const std::function<void()> &ifNoService)
{
    if (!QDBusConnection::sessionBus().isConnected())
        return ifNoService();
    QDBusMessage request = QDBusMessage::createMethodCall(kService, kPath, kService, "Notify");
    request.setArguments({QString("Hostler"), 0U, QString(), notice.title, notice.body,
                          QStringList{"default", notice.clickLabel}, QVariantMap(), -1});
    auto *call = new QDBusPendingCallWatcher(QDBusConnection::sessionBus().asyncCall(request), this);
    connect(call, &QDBusPendingCallWatcher::finished, this, [this, call, ifNoService, onClick = notice.onClick] {
        call->deleteLater();
        const QDBusPendingReply<uint> id = *call;
        if (!id.isValid())
            return ifNoService();
        if (m_clicks.size() >= kClickable)
            m_clicks.erase(m_clicks.begin());
        m_clicks[id.value()] = onClick;
    });
}

void DesktopNotices::onAction(uint id)
{
    if (const auto click = m_clicks.extract(id))
        click.mapped()();
}

} // namespace hostler::platform
