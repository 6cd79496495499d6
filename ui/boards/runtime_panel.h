#pragma once

#include "ui/session.h"
#include "ui/widgets/parts.h"

class QRadioButton;

namespace hostler::ui {

/// The selected runtime in full, with the switch between Private and Public.
class RuntimePanel : public Card {
    Q_OBJECT

public:
    explicit RuntimePanel(Session &session);

    void showRuntime(const RuntimeView &runtime, const std::vector<Hold> &holds);

signals:
    void changed();

private:
    void showVisibility();
    void askToGoPublic();
    void askToGoPrivate();
    void setVisibility(const RuntimeView &runtime, Visibility visibility);

    Session &m_session;
    RuntimeView m_runtime;
    Label *m_name = new Label({}, Label::Tone::Strong);
    Label *m_facts = new Label({}, Label::Tone::Quiet);
    Banner *m_hold = new Banner;
    QRadioButton *m_private;
    QRadioButton *m_public;
    QWidget *m_update = nullptr;
    Label *m_meaning = new Label({}, Label::Tone::Quiet);
    Banner *m_problem = new Banner;
};

} // namespace hostler::ui
