#pragma once

#include "platform/tray_host.h"
#include "ui/glance.h"
#include "ui/session.h"
#include "ui/widgets/marks.h"

#include <QDeadlineTimer>
#include <QMenu>
#include <QSystemTrayIcon>

namespace hostler::ui {

/// The icon, its tooltip and its menu. Make one only once the desktop has a tray.
class Tray : public QObject {
    Q_OBJECT

public:
    Tray(Session &session, platform::TrayHost host);

    /// For a desktop that has no notification service.
    void showBalloon(const QString &title, const QString &body, const Place &place);

private:
    /// The state is a disabled line, and must still be easy to read.
    class Menu : public QMenu {
        bool event(QEvent *event) override;
    };

    struct Item {
        QString text; ///< Empty for a separator.
        std::function<void()> action;
        std::optional<Mark> mark;
    };
    using Items = std::vector<Item>;

    void refresh();
    Items itemsFor(const Glance &glance);
    void addUpdate(Items &items);
    void addRequests(Items &items);
    void addRuns(Items &items);
    void addBoards(Items &items);
    void addQuotas(Items &items);
    void showItems(Items items);
    void quitUnlessJustMoved();
    std::function<void()> opening(const Place &place);
    QString label(const QString &text) const;

    Session &m_session;
    platform::TrayHost m_host;
    Menu m_menu;
    QSystemTrayIcon m_icon;
    Items m_items;
    std::optional<std::pair<Glance::Mood, int>> m_shownIcon;
    Place m_balloonPlace;
    QTimer m_clock;
    QDeadlineTimer m_settled;
};

/// Some desktops read a tooltip or a notification as HTML and others do not, so only look-alikes are safe on both.
QString withoutMarkup(const QString &text);

} // namespace hostler::ui
