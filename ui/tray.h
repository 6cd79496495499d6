#pragma once

#include "ui/engine_watch.h"

#include <QMenu>
#include <QSystemTrayIcon>

namespace hostler::ui {

/// The icon, its tooltip and its menu.
class Tray : public QObject {
    Q_OBJECT

public:
    Tray(EngineWatch &engine, const Profile &profile);

signals:
    void quitRequested();

private:
    void refresh();
    void fillMenu(const Glance &glance);
    void addRuns();
    void refreshElapsedTimes();

    EngineWatch &m_engine;
    QString m_title;
    QMenu m_menu;
    QSystemTrayIcon m_icon;
    std::optional<Glance::Mood> m_mood;
    std::vector<std::pair<QAction *, LiveRun>> m_runItems;
    QTimer m_clock;
};

} // namespace hostler::ui
