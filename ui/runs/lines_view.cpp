#include "ui/runs/lines_view.h"

#include "ui/widgets/parts.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace hostler::ui {

using Kind = Lines::Kind;

class LinesView::Model : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    const Lines &lines() const { return *m_lines; }
    void setLines(std::shared_ptr<const Lines> lines)
    {
        beginResetModel();
        m_lines = std::move(lines);
        endResetModel();
    }

    /// Of one of the two columns of line numbers, in characters.
    int numberWidth() const { return lines().highestNumber == 0 ? 0 : int(asText(lines().highestNumber).size()) + 1; }

    int rowCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : int(lines().lines.size()); }
    QVariant data(const QModelIndex &index, int role) const override
    {
        return role == Qt::DisplayRole ? lines().shown(index.row()) : QVariant();
    }

private:
    std::shared_ptr<const Lines> m_lines = std::make_shared<Lines>();
};

class LinesView::Painter : public QStyledItemDelegate {
public:
    explicit Painter(Model &model)
        : QStyledItemDelegate(&model)
        , m_model(model)
    {
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const Lines::Line &line = m_model.lines().lines[index.row()];
        painter->save();
        if (const auto mark = markFor(line.kind))
            painter->fillRect(option.rect, tintOf(*mark));
        if (option.state & QStyle::State_Selected) {
            QColor wash = option.palette.color(QPalette::Active, QPalette::Highlight);
            wash.setAlpha(70);
            painter->fillRect(option.rect, wash);
        }
        QFont font = option.font;
        font.setBold(line.kind == Kind::File);
        painter->setFont(font);
        painter->setPen(quietInk(option.palette));
        const int character = option.fontMetrics.horizontalAdvance(u'0');
        QRect box = option.rect;
        for (const int number : {line.oldNumber, line.newNumber}) {
            box.setWidth(line.kind == Kind::File ? 0 : m_model.numberWidth() * character);
            if (number > 0)
                painter->drawText(box, Qt::AlignRight | Qt::AlignVCenter, asText(number));
            box.translate(box.width(), 0);
        }
        box.setRight(option.rect.right());
        if (line.kind != Kind::Hunk && line.kind != Kind::Remark)
            painter->setPen(option.palette.color(QPalette::Text));
        painter->drawText(box.adjusted(character, 0, 0, 0),
                          Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextForceLeftToRight, index.data().toString());
        painter->restore();
    }

private:
    static std::optional<Mark> markFor(Kind kind)
    {
        switch (kind) {
        case Kind::File: return Mark::Stopped;
        case Kind::Added: return Mark::Good;
        case Kind::Removed: return Mark::Bad;
        case Kind::Hunk:
        case Kind::Plain:
        case Kind::Remark: break;
        }
        return std::nullopt;
    }

    const Model &m_model;
};

LinesView::LinesView()
    : m_model(new Model(this))
{
    setFont(fixedFont());
    setModel(m_model);
    setItemDelegate(new Painter(*m_model));
    makePlainList(*this, fontMetrics().height() + 2);
    setSelectionMode(QAbstractItemView::ContiguousSelection);
    setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    horizontalHeader()->setStretchLastSection(true);
}

void LinesView::setLines(std::shared_ptr<const Lines> lines)
{
    m_model->setLines(std::move(lines));
    const int columns = m_model->lines().longest + (2 * m_model->numberWidth()) + 3;
    const int width = qCeil(columns * QFontMetricsF(font()).horizontalAdvance(u'0'));
    horizontalHeader()->setMinimumSectionSize(width);
    horizontalHeader()->resizeSection(0, width);
}

void LinesView::keyPressEvent(QKeyEvent *event)
{
    if (!event->matches(QKeySequence::Copy))
        return QTableView::keyPressEvent(event);
    QByteArray text;
    for (const QItemSelectionRange &range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            text.append(m_model->lines().raw(row)).append('\n');
    }
    QApplication::clipboard()->setText(printable(QString::fromUtf8(text)));
}

void makePlainList(QTableView &table, int rowHeight)
{
    table.setFrameShape(QFrame::NoFrame);
    table.setShowGrid(false);
    table.setWordWrap(false);
    table.setTabKeyNavigation(false);
    table.setSelectionBehavior(QAbstractItemView::SelectRows);
    table.horizontalHeader()->hide();
    table.verticalHeader()->hide();
    table.verticalHeader()->setMinimumSectionSize(1);
    table.verticalHeader()->setDefaultSectionSize(rowHeight);
}

void showWholeText(QWidget *parent, Workers &workers, const QString &title, const QString &text)
{
    auto *dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto *view = new LinesView;
    view->setAccessibleName(title);
    auto *buttons = new QDialogButtonBox;
    buttons->addButton(button(QCoreApplication::translate("LinesView", "Copy all"), dialog,
                              [text] { QApplication::clipboard()->setText(printable(text)); }),
                       QDialogButtonBox::ActionRole);
    buttons->addButton(
        button(QCoreApplication::translate("LinesView", "Close"), dialog, [dialog] { dialog->reject(); }),
        QDialogButtonBox::RejectRole);
    auto *column = new QVBoxLayout(dialog);
    column->addWidget(view);
    column->addWidget(buttons);
    dialog->resize(parent->window()->size() * 0.9);
    dialog->show();
    workers.run(
        view, [text] { return std::make_shared<const Lines>(Lines::ofText(text)); },
        [view](const std::shared_ptr<const Lines> &lines) { view->setLines(lines); });
}

} // namespace hostler::ui
