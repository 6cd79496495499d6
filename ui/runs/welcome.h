#pragma once

#include "ui/session.h"
#include "ui/widgets/parts.h"

namespace hostler::ui {

/// The first screen: the tools that were found, and the two ways to get work.
class Welcome : public QWidget {
    Q_OBJECT

public:
    explicit Welcome(Session &session);

protected:
    bool event(QEvent *event) override;

private:
    void refresh();
    QWidget *cardFor(const ToolStatus &tool);

    Session &m_session;
    QVBoxLayout *m_cards = new QVBoxLayout;
    Label *m_next = new Label({}, Label::Tone::Quiet);
    QPushButton *m_run;
    std::vector<ToolStatus> m_shown;
};

} // namespace hostler::ui
