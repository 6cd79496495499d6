#pragma once

#include "ui/session.h"
#include "ui/widgets/parts.h"

#include <QStackedWidget>

class QTreeWidget;

namespace hostler::ui {

/// What each worksite takes, and why it is kept. It measures when it comes into view.
class DiskPage : public QWidget {
    Q_OBJECT

public:
    explicit DiskPage(Session &session);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void measure();
    void clean();
    void setWorking(bool isWorking);
    void showReport(DiskReport report);
    void showMore();
    void showSelected();
    const DiskItem *selected() const;

    Session &m_session;
    DiskReport m_report;
    Label *m_summary = new Label;
    Banner *m_outcome = new Banner;
    QStackedWidget *m_stack = new QStackedWidget;
    QTreeWidget *m_tree;
    Label *m_detail = new Label({}, Label::Tone::Quiet);
    QPushButton *m_measure;
    QPushButton *m_clean;
    QPushButton *m_openFolder;
    QPushButton *m_showRun;
    QTimer m_filling;
    bool m_isWorking = false;
};

} // namespace hostler::ui
