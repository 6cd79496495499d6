#pragma once

#include "ui/session.h"

#include <set>

namespace hostler::ui {

struct Notice {
    QString title;
    QString body;
    Place place; ///< Where a click leads.
};

/// Decides what merits a notification. It marks changes: what was already so at the start is not announced.
class Notifier : public QObject {
    Q_OBJECT

public:
    struct Pace {
        std::chrono::milliseconds gathering = std::chrono::seconds(1);
        std::chrono::milliseconds pause = std::chrono::seconds(10); ///< Between two notifications.
        std::chrono::milliseconds lastingLoss = std::chrono::minutes(2);
    };

    Notifier(Session &session, const Pace &pace);

signals:
    void noticed(const hostler::ui::Notice &notice);

private:
    /// The gravest first.
    enum class Kind { NeedsYou, Hold, Connection, Failed, Finished };

    struct Loss {
        QTimer timer;
        QDateTime due;
    };

    void onFinished(const std::vector<Task> &tasks);
    void onStatus();
    void noteNew(std::set<QString> &known, const QString &key, Kind kind, const Notice &notice);
    void watchConnection(const BoardStatus &board);
    void add(Kind kind, const Notice &notice);
    void flush();
    Notice merged() const;

    Session &m_session;
    Pace m_pace;
    bool m_hasStarted = false;
    std::set<QString> m_requests;
    std::set<QString> m_troubles;
    std::map<BoardId, Loss> m_losses;
    std::multimap<Kind, Notice> m_gathered;
    QTimer m_flush;
};

} // namespace hostler::ui
