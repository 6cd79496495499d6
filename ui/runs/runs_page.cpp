#include "ui/runs/runs_page.h"

#include "ui/runs/run_view.h"
#include "ui/runs/task_list.h"
#include "ui/runs/task_row.h"
#include "ui/runs/welcome.h"
#include "ui/words.h"

#include <QLineEdit>
#include <QListView>
#include <QShortcut>
#include <QSplitter>

namespace hostler::ui {

RunsPage::RunsPage(Session &session)
    : m_session(session)
    , m_tasks(new TaskList(session, this))
    , m_run(new RunView(session))
{
    m_noMatch = new EmptyState(tr("No run matches"), tr("The search covers titles, ids, tools, boards and people."),
                               button(tr("Clear the search"), this, [this] { m_search->clear(); }));
    m_details->addWidget(m_run);
    m_details->addWidget(m_noMatch);
    auto *split = new QSplitter;
    split->setChildrenCollapsible(false);
    split->setHandleWidth(12);
    split->addWidget(makeList());
    split->addWidget(m_details);
    split->setStretchFactor(1, 1);
    split->setSizes({fontMetrics().averageCharWidth() * 50, 1});
    m_split = split;
    m_failure = new EmptyState;
    addWidget(m_failure);
    addWidget(m_split);

    connect(m_tasks, &TaskList::refreshed, this, &RunsPage::showWhatThereIs);
    connect(m_tasks, &TaskList::failed, this, [this](const Error &error) {
        m_failure->setTexts(tr("The runs cannot be read"), Words::error(error));
        setCurrentWidget(m_failure);
    });
    connect(m_run, &RunView::taskSeen, this, [this](const Task &task) {
        if (m_tasks->indexOf(task.id).isValid() || (m_isAskedFor && task.id == m_selected)) {
            m_tasks->merge({task});
            showWhatThereIs();
        }
    });
    // Not the current row, which Qt sets by itself when the list gets the focus.
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection &chosen) {
                if (!chosen.isEmpty())
                    m_run->showTask(m_selected = m_tasks->at(chosen.first().top()).id);
            });
    m_clock.callOnTimeout(m_list->viewport(), qOverload<>(&QWidget::update));
    m_clock.start(std::chrono::seconds(20));
}

QWidget *RunsPage::makeList()
{
    m_search = new QLineEdit;
    m_search->setPlaceholderText(tr("Search runs"));
    m_search->setAccessibleName(tr("Search runs"));
    m_search->setClearButtonEnabled(true);
    connect(m_search, &QLineEdit::textChanged, m_tasks, &TaskList::search);
    new QShortcut(QKeySequence::Find, this, [this] { m_search->setFocus(); });

    m_list = new QListView;
    m_list->setAccessibleName(tr("Runs"));
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setModel(m_tasks);
    m_list->setItemDelegate(new TaskRow(*m_tasks));

    auto *side = new QWidget;
    auto *column = new QVBoxLayout(side);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(m_search);
    column->addWidget(m_list);
    side->setMinimumWidth(fontMetrics().averageCharWidth() * 30);
    return side;
}

void RunsPage::select(const TaskId &task)
{
    m_search->clear();
    m_isAskedFor = true;
    m_run->showTask(m_selected = task);
    if (m_tasks->indexOf(task).isValid())
        showWhatThereIs();
}

void RunsPage::showWhatThereIs()
{
    if (m_tasks->rowCount() == 0 && !m_tasks->isSearching()) {
        if (!m_welcome)
            addWidget(m_welcome = new Welcome(m_session));
        return setCurrentWidget(m_welcome);
    }
    if (currentWidget() != m_split) {
        setCurrentWidget(m_split);
        m_list->setFocus();
    }
    m_details->setCurrentWidget(m_tasks->rowCount() == 0 ? static_cast<QWidget *>(m_noMatch) : m_run);
    const QModelIndex wanted = m_tasks->indexOf(m_selected);
    if (!wanted.isValid() && m_isAskedFor && !m_tasks->isSearching())
        return m_run->refresh();
    m_isAskedFor = false;
    if (const QModelIndex index = wanted.isValid() ? wanted : m_tasks->index(0);
        !m_list->selectionModel()->isSelected(index))
        m_list->setCurrentIndex(index);
}

} // namespace hostler::ui
