#pragma once

#include "ui/session.h"

#include <QAbstractListModel>

namespace hostler::ui {

/// The tasks that match a search: the live ones, the queued ones, then the past ones, which are fetched as the user
/// scrolls. It follows the engine.
class TaskList : public QAbstractListModel {
    Q_OBJECT

public:
    TaskList(Session &session, QObject *parent);

    const Task &at(int row) const { return *m_rows[row]; }
    QModelIndex indexOf(const TaskId &task) const;
    /// "Running · Claude Code · 3 min"
    QString summaryOf(const Task &task) const;
    bool isSearching() const { return !m_search.isEmpty(); }

    void search(const QString &words);
    void merge(const std::vector<Task> &tasks);

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : int(m_rows.size()); }
    QVariant data(const QModelIndex &index, int role) const override;
    bool canFetchMore(const QModelIndex &parent) const override { return !parent.isValid() && m_olderThan; }
    void fetchMore(const QModelIndex &parent) override;

signals:
    /// The newest tasks have been read.
    void refreshed();
    void failed(const hostler::Error &error);

private:
    void refresh();
    void takeNewest(const TaskPage &page);
    void restoreOrder();

    Session &m_session;
    QString m_search;
    std::map<TaskId, Task> m_tasks;
    std::vector<const Task *> m_rows;
    std::optional<qint64> m_newest;    ///< The queue position up to which all are known. Empty for a new search.
    std::optional<qint64> m_olderThan; ///< Set while the engine has older ones.
    QTimer m_pause;
    bool m_isRefreshing = false;
    bool m_isStale = false;
};

} // namespace hostler::ui
