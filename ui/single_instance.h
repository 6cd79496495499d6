#pragma once

#include "core/profile.h"
#include "platform/local_address.h"

#include <QLocalServer>

namespace hostler::ui {

/// Hears of each later launch of the same profile's tray. Only the holder of the tray's lock may make one.
class LaunchListener {
public:
    LaunchListener(const Profile &profile, const std::function<void()> &onLaunch);

private:
    platform::LocalAddress m_address;
    QLocalServer m_server;
};

/// Returns false if the tray that has the lock does not answer.
bool announceLaunch(const Profile &profile);

} // namespace hostler::ui
