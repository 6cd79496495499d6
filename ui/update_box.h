#pragma once

#include "ui/session.h"
#include "ui/widgets/parts.h"

class QProgressBar;

namespace hostler::ui {

/// Where the update stands, with its notes, its progress and the one thing to do next.
class UpdateBox : public QWidget {
    Q_OBJECT

public:
    explicit UpdateBox(Session &session);

    /// For the button, and for the tray's menu. Empty if there is nothing to do.
    static QString actionText(const UpdateStatus &status);

    QWidget *editor() const { return m_action; }

private:
    void refresh();

    Session &m_session;
    Label *m_state = new Label;
    Label *m_notes = new Label({}, Label::Tone::Quiet);
    QProgressBar *m_progress;
    QPushButton *m_action;
};

} // namespace hostler::ui
