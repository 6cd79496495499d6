// For Windows and macOS, whose desktops always have a tray, and where Qt's icon shows the system's own notifications.

#include "platform/desktop_notices.h"
#include "platform/tray_host.h"

namespace hostler::platform {

DesktopNotices::DesktopNotices() = default;

void DesktopNotices::show(const Notice &, const std::function<void()> &ifNoService)
{
    ifNoService();
}

void DesktopNotices::onAction(uint) {}

struct TrayHostWatch::Parts {};

TrayHostWatch::TrayHostWatch()
{
    QMetaObject::invokeMethod(this, &TrayHostWatch::look, Qt::QueuedConnection);
}

TrayHostWatch::~TrayHostWatch() = default;

void TrayHostWatch::look()
{
    emit found(TrayHost::Embedding);
}

} // namespace hostler::platform
