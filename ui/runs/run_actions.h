#pragma once

#include "ui/session.h"
#include "ui/widgets/parts.h"

namespace hostler::ui {

/// The buttons for what can be done with a task now.
class RunActions : public QWidget {
    Q_OBJECT

public:
    /// `outcome` tells how each went.
    RunActions(Session &session, Banner &outcome);

    void setTask(const Task &task);

signals:
    void acted();

private:
    /// Calls `then` with the reply, or shows the error, if the task is still the one in view.
    template <typename Method>
    void ask(const Method &request, QPushButton *pressed,
             const std::function<void(const typename Method::Reply &)> &then);
    void openFolder();
    void askToDiscard();
    void confirmDiscard(const Task &task, const Result<Losses> &losses);
    void discard(const Task &task, const Result<Losses> &shown);
    static QString lossesText(const Result<Losses> &losses);

    Session &m_session;
    Banner &m_outcome;
    Task m_task;
    QPushButton *m_cancel;
    QPushButton *m_apply;
    QPushButton *m_retry;
    QPushButton *m_folder;
    QPushButton *m_board;
    QPushButton *m_discard;
};

} // namespace hostler::ui
