#pragma once

#include "engine/services.h"

namespace hostler {

/// Starts the updater once a day, while `update.auto` is on.
class DailyUpdate : public QObject {
public:
    explicit DailyUpdate(Services &services);

    void start();

private:
    void look();

    Services &m_services;
    QTimer m_timer;
};

} // namespace hostler
