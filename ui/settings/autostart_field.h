#pragma once

#include "ui/session.h"
#include "ui/widgets/parts.h"

#include <QCheckBox>

namespace hostler::ui {

/// The switch for starting at login. It is no setting: the system's own entries are what it shows and changes.
class AutostartField : public QWidget {
    Q_OBJECT

public:
    explicit AutostartField(Session &session);

    QWidget *editor() const { return m_box; }

private:
    enum class Change { None, Enable, Disable };

    void apply(Change change);

    Session &m_session;
    QCheckBox *m_box;
    Label *m_note = new Label({}, Label::Tone::Quiet);
    QPushButton *m_repair;
};

} // namespace hostler::ui
