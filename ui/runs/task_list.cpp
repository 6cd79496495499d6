#include "ui/runs/task_list.h"

#include "ui/widgets/parts.h"
#include "ui/words.h"

namespace hostler::ui {
namespace {

constexpr qint64 kPage = 100;

std::pair<int, qint64> rankOf(const Task *task)
{
    if (task->state == TaskState::Queued)
        return {1, task->queuePosition};
    return {task->isFinished() ? 2 : 0, -task->queuePosition};
}

} // namespace

TaskList::TaskList(Session &session, QObject *parent)
    : QAbstractListModel(parent)
    , m_session(session)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(150);
    m_pause.callOnTimeout(this, [this] {
        m_isRefreshing = false;
        if (m_isStale)
            refresh();
    });
    connect(&session.engine, &EngineWatch::changed, this, &TaskList::refresh);
    refresh();
}

QModelIndex TaskList::indexOf(const TaskId &task) const
{
    const auto found = m_tasks.find(task);
    if (found == m_tasks.end())
        return {};
    return index(int(std::ranges::find(m_rows, &found->second) - m_rows.begin()));
}

QString TaskList::summaryOf(const Task &task) const
{
    const QString when = task.state == TaskState::Running && task.startedAt
                             ? Words::elapsed(*task.startedAt)
                             : Words::ago(task.isFinished() ? task.endedAt.value_or(task.createdAt) : task.createdAt);
    const QString where =
        task.delivery ? m_session.boardName(task.board) : Words::toolIn(m_session.status(), task.tool).name;
    return QStringList{Words::state(task), when, where}.join(" · ");
}

QVariant TaskList::data(const QModelIndex &index, int role) const
{
    const Task &task = at(index.row());
    switch (role) {
    case Qt::DisplayRole: return task.title;
    case Qt::AccessibleTextRole: return task.title + ", " + summaryOf(task);
    case Qt::ToolTipRole: return plainTip(task.title + u'\n' + summaryOf(task));
    default: return {};
    }
}

void TaskList::search(const QString &words)
{
    if (std::exchange(m_search, words.simplified()) == words.simplified())
        return;
    m_newest.reset();
    m_olderThan.reset();
    refresh();
}

void TaskList::refresh()
{
    m_isStale = m_isRefreshing;
    if (m_isRefreshing || !m_session.engine.isConnected())
        return;
    m_isRefreshing = true;
    m_session.engine.call(api::List{.limit = kPage, .search = m_search}, this,
                          [this, asked = m_search](const Result<TaskPage> &page) {
                              m_pause.start();
                              if (page && asked == m_search)
                                  takeNewest(*page);
                              else if (!page && page.error().kind != Error::Kind::Disconnected)
                                  emit failed(page.error());
                          });
}

void TaskList::takeNewest(const TaskPage &page)
{
    const qint64 oldest = page.hasOlder ? page.tasks.at(kPage - 1).queuePosition : 0;
    // More than a page has come since, so what lies between is unknown.
    if (!m_newest || oldest > *m_newest) {
        beginResetModel();
        m_rows.clear();
        m_tasks.clear();
        m_olderThan = page.hasOlder ? std::optional(oldest) : std::nullopt;
        endResetModel();
    }
    m_newest = page.tasks.empty() ? 0 : page.tasks.front().queuePosition;
    merge(page.tasks);

    // An old task that was unfinished, and is no longer listed as such.
    for (const Task *task : m_rows) {
        if (task->isFinished())
            break;
        if (task->queuePosition >= oldest || std::ranges::find(page.tasks, task->id, &Task::id) != page.tasks.end())
            continue;
        if (std::ssize(page.tasks) >= kPage + kLargestTaskPage && task->queuePosition < page.tasks.back().queuePosition)
            continue;
        m_session.engine.call(api::Show{{task->id}}, this, [this](const Result<TaskDetails> &details) {
            if (details && m_tasks.contains(details->task.id))
                merge({details->task});
        });
    }
    emit refreshed();
}

void TaskList::fetchMore(const QModelIndex &)
{
    const std::optional<qint64> before = std::exchange(m_olderThan, std::nullopt);
    if (!before)
        return;
    m_session.engine.call(api::List{.limit = kPage, .before = before, .search = m_search}, this,
                          [this, before, asked = m_search](const Result<TaskPage> &page) {
                              if (asked != m_search || m_olderThan)
                                  return;
                              if (!page || page->hasOlder)
                                  m_olderThan = page ? page->tasks.back().queuePosition : before;
                              if (page)
                                  merge(page->tasks);
                          });
}

void TaskList::merge(const std::vector<Task> &tasks)
{
    std::vector<const Task *> added;
    bool hasChanges = false;
    for (const Task &task : tasks) {
        const auto [entry, isNew] = m_tasks.try_emplace(task.id, task);
        if (isNew)
            added.push_back(&entry->second);
        else if (entry->second != task)
            hasChanges = true;
        entry->second = task;
    }
    if (!added.empty()) {
        beginInsertRows({}, rowCount(), rowCount() + int(added.size()) - 1);
        m_rows.insert(m_rows.end(), added.begin(), added.end());
        endInsertRows();
    }
    restoreOrder();
    if (hasChanges)
        emit dataChanged(index(0), index(rowCount() - 1));
}

void TaskList::restoreOrder()
{
    if (std::ranges::is_sorted(m_rows, {}, rankOf))
        return;
    emit layoutAboutToBeChanged();
    const std::vector<const Task *> before = m_rows;
    std::ranges::stable_sort(m_rows, {}, rankOf);
    for (const QModelIndex &kept : persistentIndexList())
        changePersistentIndex(kept, indexOf(before[kept.row()]->id));
    emit layoutChanged();
}

} // namespace hostler::ui
