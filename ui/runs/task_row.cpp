#include "ui/runs/task_row.h"

#include "ui/runs/task_list.h"
#include "ui/widgets/marks.h"

#include <QPainter>

namespace hostler::ui {
namespace {

constexpr int kPadding = 8;

} // namespace

TaskRow::TaskRow(TaskList &tasks)
    : QStyledItemDelegate(&tasks)
    , m_tasks(tasks)
{
}

void TaskRow::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const Task &task = m_tasks.at(index.row());
    const int line = option.fontMetrics.height();
    painter->save();
    if (option.state & QStyle::State_Selected) {
        QColor wash = option.palette.color(QPalette::Active, QPalette::Highlight);
        painter->fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())), wash);
        wash.setAlpha(option.state & QStyle::State_HasFocus ? 80 : 40);
        painter->fillRect(option.rect, wash);
    }
    const QRect inner = option.rect.adjusted(kPadding + 2, kPadding, -kPadding, -kPadding);
    paintMark(*painter, QRect(inner.left(), inner.top(), line, line), markOf(task));
    const auto write = [&](const QString &text, int top, const QColor &ink) {
        const QRect box(inner.left() + line + kPadding, top, inner.width() - line - kPadding, line);
        painter->setPen(ink);
        painter->drawText(box, Qt::TextSingleLine, option.fontMetrics.elidedText(text, Qt::ElideRight, box.width()));
    };
    write(task.title, inner.top(), option.palette.color(QPalette::Text));
    write(m_tasks.summaryOf(task), inner.top() + line + 2, quietInk(option.palette));
    painter->restore();
}

QSize TaskRow::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const
{
    return {1, (2 * (option.fontMetrics.height() + kPadding)) + 2};
}

} // namespace hostler::ui
