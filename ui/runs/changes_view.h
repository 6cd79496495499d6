#pragma once

#include "ui/runs/lines_view.h"
#include "ui/session.h"
#include "ui/widgets/parts.h"

#include <QStackedWidget>

class QSplitter;

namespace hostler::ui {

/// What a task has changed: its files, and their diff. Git is asked only while this is in view.
class ChangesView : public QStackedWidget {
    Q_OBJECT

public:
    explicit ChangesView(Session &session);

    void setTask(const Task &task);
    void reload();

protected:
    void showEvent(QShowEvent *event) override;

private:
    struct Review;
    class FileList;

    void fetch();
    void take(const std::shared_ptr<const Review> &review);
    void showNothing(const QString &title, const QString &text, bool mayChange);

    Session &m_session;
    Task m_task;
    bool m_isStale = false;
    bool m_isFetching = false;
    std::shared_ptr<const Review> m_review;

    QPushButton *m_lookAgain;
    EmptyState *m_nothing;
    QWidget *m_content = new QWidget;
    Label *m_totals = new Label;
    Banner *m_warning = new Banner;
    QSplitter *m_split;
    FileList *m_files;
    QTableView *m_fileView = new QTableView;
    LinesView *m_diff = new LinesView;
};

} // namespace hostler::ui
