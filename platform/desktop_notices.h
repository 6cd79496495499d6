#pragma once

#include <QObject>

#include <functional>
#include <map>

namespace hostler::platform {

/// The desktop's notification service. Unlike QSystemTrayIcon, it needs no tray, and tells which one was clicked.
class DesktopNotices : public QObject {
    Q_OBJECT

public:
    struct Notice {
        QString title;
        QString body; ///< May be read as markup.
        QString clickLabel;
        std::function<void()> onClick;
    };

    DesktopNotices();

    void show(const Notice &notice, const std::function<void()> &ifNoService);

private:
    Q_SLOT void onAction(uint id);

    std::map<uint, std::function<void()>> m_clicks;
};

} // namespace hostler::platform
