#pragma once

#include <QStyledItemDelegate>

namespace hostler::ui {

class TaskList;

/// Draws a task as its mark, its title, and a quiet line below.
class TaskRow : public QStyledItemDelegate {
public:
    explicit TaskRow(TaskList &tasks);

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;

private:
    const TaskList &m_tasks;
};

} // namespace hostler::ui
