#pragma once

#include "ui/session.h"

#include <QStackedWidget>

class QLineEdit;
class QListView;

namespace hostler::ui {

class EmptyState;
class RunView;
class TaskList;

/// The list of runs beside the selected one; before the first task, the welcome.
class RunsPage : public QStackedWidget {
    Q_OBJECT

public:
    explicit RunsPage(Session &session);

    TaskId selected() const { return m_selected; }
    void select(const TaskId &task);

private:
    QWidget *makeList();
    void showWhatThereIs();

    Session &m_session;
    TaskList *m_tasks;
    QLineEdit *m_search = nullptr;
    QListView *m_list = nullptr;
    QWidget *m_split = nullptr;
    QStackedWidget *m_details = new QStackedWidget;
    RunView *m_run;
    EmptyState *m_noMatch = nullptr;
    EmptyState *m_failure = nullptr;
    QWidget *m_welcome = nullptr;
    TaskId m_selected;
    bool m_isAskedFor = false; ///< The selected task is to be shown even if the list has not got it.
    QTimer m_clock;
};

} // namespace hostler::ui
