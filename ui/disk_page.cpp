#include "ui/disk_page.h"

#include "ui/words.h"

#include <QHeaderView>
#include <QTreeWidget>

#include <span>

namespace hostler::ui {
namespace {

enum Column { Name, Size, Freeable, Fate };

constexpr int kRowsAtOnce = 200;
/// Between a column that is aligned to the right and the next.
constexpr QChar kGap = u'\u2003';

QString sizeWords(qint64 bytes)
{
    return QLocale().formattedDataSize(bytes, bytes < 1'000'000 ? 0 : 1, QLocale::DataSizeSIFormat);
}

QString fateOf(const DiskItem &item)
{
    if (!item.keptAs)
        return DiskPage::tr("Can be freed.");
    const QString why = headline(Words::phrase(item.why), 600);
    return item.until ? DiskPage::tr("%1 Kept until %2.").arg(why, Words::moment(*item.until)) : why;
}

void showSizes(QTreeWidgetItem &row, const QString &name, qint64 bytes, qint64 freeable)
{
    row.setText(Name, name);
    row.setToolTip(Name, plainTip(name));
    row.setText(Size, sizeWords(bytes));
    row.setText(Freeable, freeable > 0 ? sizeWords(freeable) : QString());
    for (const Column column : {Size, Freeable})
        row.setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
}

} // namespace

DiskPage::DiskPage(Session &session)
    : m_session(session)
    , m_tree(new QTreeWidget)
    , m_measure(button(tr("Measure again"), this, [this] { measure(); }))
    , m_clean(button(tr("Clean up"), this, [this] { clean(); }))
    , m_openFolder(button(tr("Open folder"), this, [this] { openFolder(selected()->path, *m_outcome); }))
    , m_showRun(button(tr("Show the run"), this, [this] { emit m_session.openWanted({.task = selected()->task}); }))
{
    m_tree->setAccessibleName(tr("Folders"));
    m_tree->setHeaderLabels({tr("Folder"), tr("Size"), tr("To free"), kGap + tr("Why it is kept")});
    m_tree->setUniformRowHeights(true);
    m_tree->setAllColumnsShowFocus(true);
    const int letter = fontMetrics().averageCharWidth();
    m_tree->setColumnWidth(Name, 44 * letter);
    for (const Column column : {Size, Freeable}) {
        m_tree->setColumnWidth(column, 14 * letter);
        m_tree->headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }
    m_stack->addWidget(m_tree);
    m_stack->addWidget(new EmptyState(tr("No run has a folder"),
                                      tr("Each task works in a folder of its own, which goes once its work is safe."),
                                      button(tr("New task…"), this, [this] { emit m_session.newTaskWanted(); })));

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(8);
    column->addLayout(row({m_summary, m_measure, m_clean}));
    column->addWidget(m_outcome);
    column->addWidget(m_stack, 1);
    column->addLayout(row({m_detail, m_showRun, m_openFolder}));
    m_filling.callOnTimeout(this, &DiskPage::showMore);
    connect(m_tree, &QTreeWidget::currentItemChanged, this, &DiskPage::showSelected);
    connect(&session.engine, &EngineWatch::connected, this, [this] {
        if (isVisible())
            measure();
    });
    showSelected();
}

void DiskPage::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    m_outcome->hide();
    measure();
}

void DiskPage::setWorking(bool isWorking)
{
    m_isWorking = isWorking;
    setBusy(m_measure, isWorking);
    setBusy(m_clean, isWorking || m_report.freeable == 0);
}

void DiskPage::measure()
{
    if (m_isWorking)
        return;
    setWorking(true);
    m_summary->setText(tr("Measuring…"));
    m_session.engine.call(api::DiskUsage{m_session.environment}, this, [this](Result<DiskReport> report) {
        if (report) {
            showReport(std::move(*report));
        } else {
            m_summary->clear();
            m_outcome->sayError(report.error());
        }
        setWorking(false);
    });
}

void DiskPage::clean()
{
    setWorking(true);
    m_outcome->say(Mark::Waiting, tr("Cleaning up…"));
    m_session.engine.call(api::Clean{{m_session.environment}}, this, [this](const Result<DiskReport> &report) {
        report ? m_outcome->say(Mark::Good, tr("Freed %1.").arg(sizeWords(report->freeable)))
               : m_outcome->sayError(report.error());
        m_isWorking = false;
        measure();
    });
}

void DiskPage::showReport(DiskReport report)
{
    m_tree->clear();
    m_report = std::move(report);
    QStringList facts{tr("Runs: %1").arg(sizeWords(m_report.bytes)),
                      tr("History and logs: %1").arg(sizeWords(m_report.recordBytes))};
    if (m_report.freeSpace)
        facts << tr("Free on the disk: %1").arg(sizeWords(*m_report.freeSpace));
    m_summary->setText(facts.join(" · "));
    m_clean->setText(m_report.freeable > 0 ? tr("Free %1").arg(sizeWords(m_report.freeable)) : tr("Nothing to free"));
    QFont strong = font();
    strong.setBold(true);
    for (const DiskGroup &group : m_report.groups) {
        auto *parent = new QTreeWidgetItem(m_tree);
        showSizes(*parent,
                  group.board.text.isEmpty()              ? tr("Clones")
                  : group.board == BoardStatus::localId() ? tr("Local tasks")
                                                          : headline(m_session.boardName(group.board), 80),
                  group.bytes, group.freeable);
        for (const Column column : {Name, Size, Freeable})
            parent->setFont(column, strong);
        parent->setSizeHint(Name, {1, fontMetrics().height() + 12});
        parent->setExpanded(true);
    }
    m_stack->setCurrentIndex(m_report.groups.empty() ? 1 : 0);
    m_filling.start(0);
    showMore();
    showSelected();
}

/// A few rows at a time, so that thousands do not stall the window.
void DiskPage::showMore()
{
    QList<QTreeWidgetItem *> rows;
    for (int index = 0; const DiskGroup &group : m_report.groups) {
        QTreeWidgetItem *parent = m_tree->topLevelItem(index++);
        for (const DiskItem &item : std::span(group.items).subspan(parent->childCount())) {
            QTreeWidgetItem *line = rows.emplace_back(new QTreeWidgetItem);
            showSizes(*line, headline(item.title, 120), item.bytes, item.freeable);
            line->setText(Fate, kGap + fateOf(item));
            if (rows.size() == kRowsAtOnce)
                break;
        }
        if (!rows.isEmpty())
            return parent->addChildren(rows);
    }
    m_filling.stop();
}

const DiskItem *DiskPage::selected() const
{
    QTreeWidgetItem *current = m_tree->currentItem();
    QTreeWidgetItem *parent = current ? current->parent() : nullptr;
    return parent ? &m_report.groups.at(m_tree->indexOfTopLevelItem(parent)).items.at(parent->indexOfChild(current))
                  : nullptr;
}

void DiskPage::showSelected()
{
    const DiskItem *item = selected();
    m_detail->showText(item ? printable(item->path) + u'\n' + fateOf(*item) : QString());
    m_openFolder->setVisible(item != nullptr);
    m_showRun->setVisible(item && !item->task.text.isEmpty());
}

} // namespace hostler::ui
