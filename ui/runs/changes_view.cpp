#include "ui/runs/changes_view.h"

#include "ui/words.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QSplitter>

namespace hostler::ui {

/// All that takes time to work out from a large change.
struct ChangesView::Review {
    Changes changes;
    Lines lines;
    QSet<QString> uncommitted;
    qint64 added = 0;
    qint64 removed = 0;

    Review(const Changes &given, const Lines::Remarks &remarks)
        : changes(given)
        , lines(Lines::ofDiff(given, remarks))
        , uncommitted(given.uncommitted.begin(), given.uncommitted.end())
    {
        changes.patch.clear();
        for (const FileChange &file : changes.files) {
            added += file.added;
            removed += file.removed;
        }
    }
};

class ChangesView::FileList : public QAbstractTableModel {
public:
    enum Column { Path, Remark, Added, Removed, Columns };

    explicit FileList(ChangesView &view)
        : QAbstractTableModel(&view)
        , m_view(view)
    {
    }

    void replace(const std::shared_ptr<const Review> &review)
    {
        beginResetModel();
        m_view.m_review = review;
        endResetModel();
    }

    int columnCount(const QModelIndex &) const override { return Columns; }
    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() || !m_view.m_review ? 0 : int(m_view.m_review->changes.files.size());
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        const FileChange &file = m_view.m_review->changes.files[index.row()];
        const QPalette &palette = m_view.palette();
        if (role == Qt::ForegroundRole && index.column() != Path)
            return index.column() == Remark ? quietInk(palette)
                                            : inkOf(index.column() == Added ? Mark::Good : Mark::Bad, palette);
        if (role == Qt::TextAlignmentRole && index.column() != Path)
            return int(Qt::AlignRight | Qt::AlignVCenter);
        if (role != Qt::DisplayRole)
            return {};
        switch (index.column()) {
        case Path: return headline(file.path, 500);
        case Remark: return m_view.m_review->uncommitted.contains(file.path) ? ChangesView::tr("not committed") : "";
        case Added: return file.added > 0 ? fill("+%1", file.added) : "";
        default: return file.removed > 0 ? fill("−%1", file.removed) : "";
        }
    }

private:
    ChangesView &m_view;
};

ChangesView::ChangesView(Session &session)
    : m_session(session)
    , m_lookAgain(button(tr("Look again"), this, [this] { reload(); }))
    , m_nothing(new EmptyState({}, {}, m_lookAgain))
    , m_split(new QSplitter(Qt::Vertical))
    , m_files(new FileList(*this))
{
    m_fileView->setAccessibleName(tr("Changed files"));
    m_fileView->setModel(m_files);
    m_fileView->setSelectionMode(QAbstractItemView::SingleSelection);
    m_fileView->setTextElideMode(Qt::ElideMiddle);
    makePlainList(*m_fileView, fontMetrics().height() + 6);
    QHeaderView *columns = m_fileView->horizontalHeader();
    columns->setDefaultSectionSize(fontMetrics().horizontalAdvance("+0000000"));
    columns->resizeSection(FileList::Remark, fontMetrics().horizontalAdvance(tr("not committed")) + 16);
    columns->setSectionResizeMode(FileList::Path, QHeaderView::Stretch);
    m_diff->setAccessibleName(tr("Diff"));
    const auto goToFile = [this](const QModelIndex &file) {
        if (file.isValid())
            m_diff->verticalScrollBar()->setValue(m_review->lines.fileRows[file.row()]);
    };
    connect(m_fileView->selectionModel(), &QItemSelectionModel::currentRowChanged, this, goToFile);
    connect(m_fileView, &QTableView::clicked, this, goToFile);

    m_split->addWidget(m_fileView);
    m_split->addWidget(m_diff);
    m_split->setChildrenCollapsible(false);
    m_split->setStretchFactor(1, 1);
    m_fileView->setMinimumHeight(m_fileView->verticalHeader()->defaultSectionSize());
    auto *column = new QVBoxLayout(m_content);
    column->setContentsMargins(8, 6, 8, 8);
    column->addLayout(row({m_totals, button(tr("Look again"), this, [this] { reload(); })}));
    column->addWidget(m_warning);
    column->addWidget(m_split, 1);
    addWidget(m_nothing);
    addWidget(m_content);
}

void ChangesView::setTask(const Task &task)
{
    const Task before = std::exchange(m_task, task);
    if (before.id != task.id) {
        m_files->replace(nullptr);
        m_diff->setLines(std::make_shared<Lines>());
        showNothing({}, tr("Reading the changes…"), false);
    }
    if (std::tie(before.id, before.state, before.discarded, before.endedAt)
        != std::tie(task.id, task.state, task.discarded, task.endedAt))
        reload();
}

void ChangesView::showEvent(QShowEvent *event)
{
    QStackedWidget::showEvent(event);
    if (m_isStale || m_task.state == TaskState::Running)
        reload();
}

void ChangesView::reload()
{
    m_isStale = true;
    if (!isVisible() || m_isFetching)
        return;
    m_isStale = false;
    if (m_task.discarded)
        showNothing(tr("Discarded"), tr("Its folder and branch were removed. Retry starts it anew."), false);
    else if (!m_task.startedAt && m_task.earlierEvents == 0)
        showNothing(tr("No changes"), tr("The task has not started."), false);
    else if (m_task.checkout.branch.isEmpty())
        showNothing(tr("It works in your own folder"),
                    tr("Its changes cannot be told from yours. Open the folder to see them."), false);
    else
        fetch();
}

void ChangesView::fetch()
{
    m_isFetching = true;
    const auto finish = [this, task = m_task.id](const Result<std::shared_ptr<const Review>> &review) {
        m_isFetching = false;
        if (task == m_task.id)
            review ? take(*review) : showNothing(tr("The changes cannot be read"), Words::error(review.error()), true);
        if (m_isStale)
            reload();
    };
    const Lines::Remarks remarks{.binary = tr("A binary or very large file."),
                                 .leftOut = tr("Left out, because the diff is too large. See it in the folder.")};
    m_session.engine.call(api::Diff{m_session.asCaller(m_task), true}, this, [=, this](Result<Changes> changes) {
        if (!changes)
            return finish(changes.error());
        const auto given = std::make_shared<Changes>(std::move(*changes));
        m_session.workers.run(
            this, [given, remarks] { return std::make_shared<const Review>(*given, remarks); }, finish);
    });
}

void ChangesView::take(const std::shared_ptr<const Review> &review)
{
    const Changes &changes = review->changes;
    if (changes.files.empty() && changes.nestedWork.isEmpty() && changes.warning.isEmpty())
        return showNothing(tr("No changes"),
                           m_task.isFinished() ? tr("The agent changed no file. Its answer is in the transcript.")
                                               : tr("The agent has not changed a file yet."),
                           true);
    if (!m_review)
        m_split->setSizes(
            {int(std::clamp<std::size_t>(changes.files.size(), 1, 5)) * m_fileView->minimumHeight(), height()});
    const int scrolled = m_review ? m_diff->verticalScrollBar()->value() : 0;
    m_files->replace(review);
    m_diff->setLines({review, &review->lines});
    setCurrentWidget(m_content);
    m_diff->scrollTo(m_diff->model()->index(scrolled, 0), QAbstractItemView::PositionAtTop);

    m_totals->setText(
        QStringList{tr("%n file(s)", nullptr, int(changes.files.size())),
                    fill("+%1 −%2", QLocale().toString(review->added), QLocale().toString(review->removed)),
                    tr("%n commit(s)", nullptr, int(changes.commits.size()))}
            .join(" · "));
    QStringList warnings(printable(changes.warning));
    if (!changes.nestedWork.isEmpty())
        warnings << tr("There is more work, which no diff shows, inside: %1")
                        .arg(headline(changes.nestedWork.join(", "), 200));
    m_warning->say(Mark::Attention, warnings.join(u' ').trimmed());
}

void ChangesView::showNothing(const QString &title, const QString &text, bool mayChange)
{
    m_nothing->setTexts(title, text);
    m_lookAgain->setVisible(mayChange);
    setCurrentWidget(m_nothing);
}

} // namespace hostler::ui
