#include "platform/tray_host.h"

#include <QAbstractNativeEventFilter>
#include <QDBusConnection>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
#include <QDBusServiceWatcher>
#include <QGuiApplication>
#include <QTimer>

#include <xcb/xcb.h>

namespace hostler::platform {
namespace {

constexpr const char *kWatcher = "org.kde.StatusNotifierWatcher";
constexpr const char *kWatcherPath = "/StatusNotifierWatcher";

template <typename Reply>
auto owned(Reply *reply)
{
    return std::unique_ptr<Reply, void (*)(void *)>(reply, std::free);
}

xcb_connection_t *display()
{
    const auto *x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    return x11 ? x11->connection() : nullptr;
}

xcb_atom_t traySelection()
{
    constexpr std::string_view name = "_NET_SYSTEM_TRAY_S0";
    if (!display())
        return XCB_ATOM_NONE;
    const auto reply =
        owned(xcb_intern_atom_reply(display(), xcb_intern_atom(display(), 0, name.size(), name.data()), nullptr));
    return reply ? reply->atom : xcb_atom_t(XCB_ATOM_NONE);
}

} // namespace

struct TrayHostWatch::Parts : QAbstractNativeEventFilter {
    xcb_atom_t selection = traySelection();
    QDBusServiceWatcher watcher{kWatcher, QDBusConnection::sessionBus()};
    QTimer soon;

    bool hasEmbeddingHost() const
    {
        if (selection == XCB_ATOM_NONE)
            return false;
        const auto reply =
            owned(xcb_get_selection_owner_reply(display(), xcb_get_selection_owner(display(), selection), nullptr));
        return reply && reply->owner != XCB_NONE;
    }

    /// A new host announces its selection to the root window.
    bool nativeEventFilter(const QByteArray &type, void *message, qintptr *) override
    {
        constexpr unsigned sentFlag = 0x80;
        const auto *event = static_cast<const xcb_client_message_event_t *>(message);
        if (type == "xcb_generic_event_t" && (event->response_type & ~sentFlag) == XCB_CLIENT_MESSAGE
            && event->data.data32[1] == selection)
            soon.start();
        return false;
    }
};

TrayHostWatch::TrayHostWatch()
    : m_parts(std::make_unique<Parts>())
{
    m_parts->soon.setSingleShot(true);
    connect(&m_parts->soon, &QTimer::timeout, this, &TrayHostWatch::look);
    connect(&m_parts->watcher, &QDBusServiceWatcher::serviceOwnerChanged, this, &TrayHostWatch::look);
    QDBusConnection::sessionBus().connect(kWatcher, kWatcherPath, kWatcher, "StatusNotifierHostRegistered", this,
                                          SLOT(look()));
    qGuiApp->installNativeEventFilter(m_parts.get());
    m_parts->soon.start();
}

TrayHostWatch::~TrayHostWatch() = default;

void TrayHostWatch::look()
{
    QDBusMessage question =
        QDBusMessage::createMethodCall(kWatcher, kWatcherPath, "org.freedesktop.DBus.Properties", "Get");
    question.setArguments({QString(kWatcher), QString("IsStatusNotifierHostRegistered")});
    question.setAutoStartService(false);
    const auto report = [this](bool hasNotifierHost) {
        emit found(hasNotifierHost               ? TrayHost::StatusNotifier
                   : m_parts->hasEmbeddingHost() ? TrayHost::Embedding
                                                 : TrayHost::None);
    };
    if (!QDBusConnection::sessionBus().isConnected())
        return report(false);
    auto *call = new QDBusPendingCallWatcher(QDBusConnection::sessionBus().asyncCall(question, 3000), this);
    connect(call, &QDBusPendingCallWatcher::finished, this, [call, report] {
        call->deleteLater();
        const QDBusPendingReply<QDBusVariant> answer = *call;
        report(answer.isValid() && answer.value().variant().toBool());
    });
}

} // namespace hostler::platform
