#pragma once

#include "ui/session.h"
#include "ui/widgets/parts.h"

#include <QStackedWidget>

class QTreeWidget;
class QTreeWidgetItem;

namespace hostler::ui {

class RuntimePanel;

/// Every runtime of each workspace. The servers are asked only while this is in view.
class RuntimesPage : public QStackedWidget {
    Q_OBJECT

public:
    explicit RuntimesPage(Session &session);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    struct Workspace {
        QTreeWidgetItem *item = nullptr;
        std::vector<RuntimeView> listed; ///< What the server last said. It stays while the server is away.
        QStringList ownIds;
        bool isAsking = false;
        bool isStale = false;
        bool isUnanswered = false;
    };

    void askAll();
    void ask(const BoardId &board);
    void refresh();
    void showWorkspace(const BoardStatus &board, Workspace &workspace);
    void showRow(QTreeWidgetItem &item, const RuntimeView &runtime) const;
    void showSelected();
    std::vector<Hold> holdsOn(const RuntimeView &runtime) const;

    Session &m_session;
    EmptyState *m_nothing;
    QWidget *m_content = new QWidget;
    QTreeWidget *m_tree;
    RuntimePanel *m_panel;
    QPushButton *m_addCustom = nullptr;
    std::map<BoardId, Workspace> m_workspaces;
    std::map<QString, RuntimeView> m_shown;
    QTimer m_poll;
};

} // namespace hostler::ui
