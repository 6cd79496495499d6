#include "ui/boards/runtimes_page.h"

#include "ui/boards/custom_runtime_dialog.h"
#include "ui/boards/runtime_panel.h"
#include "ui/widgets/question.h"
#include "ui/words.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace hostler::ui {
namespace {

enum Column { Name, State, LastSeen, Version, Machine, Owner, Access };

constexpr int kIdRole = Qt::UserRole;
constexpr int kMarkRole = Qt::UserRole + 1;

/// What this machine has heard itself is fresher than the server's list.
std::vector<RuntimeView> runtimesOf(const BoardStatus &board, std::vector<RuntimeView> listed)
{
    for (const RuntimeView &own : board.runtimes) {
        const auto found = std::ranges::find(listed, own.id, &RuntimeView::id);
        if (found == listed.end()) {
            listed.push_back(own);
        } else {
            found->health = own.health;
            found->problem.clear();
            found->lastSeen = std::max(found->lastSeen, own.lastSeen);
        }
    }
    std::ranges::sort(
        listed, {}, [](const RuntimeView &each) { return std::tuple(!each.isHere, each.machine, each.name, each.id); });
    return listed;
}

} // namespace

RuntimesPage::RuntimesPage(Session &session)
    : m_session(session)
    , m_nothing(new EmptyState(tr("No runtimes yet"),
                               tr("A runtime is one AI tool of one machine, offered to a board."),
                               button(tr("Connect a board"), this, [this] { emit m_session.addBoardWanted({}); })))
    , m_tree(new QTreeWidget)
    , m_panel(new RuntimePanel(session))
{
    m_tree->setAccessibleName(tr("Runtimes"));
    m_tree->setHeaderLabels(
        {tr("Runtime"), tr("State"), tr("Last seen"), tr("Version"), tr("Machine"), tr("Owner"), tr("Visibility")});
    m_tree->setUniformRowHeights(true);
    m_tree->setRootIsDecorated(false);
    m_tree->setItemsExpandable(false);
    m_tree->setIndentation(fontMetrics().height());
    m_tree->setAllColumnsShowFocus(true);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_tree->header()->setSectionResizeMode(Name, QHeaderView::Stretch);
    m_addCustom = button(tr("Add a custom runtime…"), this, [this] {
        const QTreeWidgetItem *current = m_tree->currentItem();
        auto *dialog = new CustomRuntimeDialog(
            this, m_session, current ? m_shown[current->data(Name, kIdRole).toString()].board : BoardId());
        connect(dialog, &QDialog::accepted, this, &RuntimesPage::askAll);
        openDialog(dialog, 76);
    });

    auto *column = new QVBoxLayout(m_content);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(8);
    column->addWidget(m_tree, 1);
    column->addWidget(m_panel);
    column->addLayout(row({m_addCustom, nullptr}));
    addWidget(m_nothing);
    addWidget(m_content);

    m_poll.setInterval(std::chrono::seconds(15));
    connect(&m_poll, &QTimer::timeout, this, &RuntimesPage::askAll);
    connect(m_panel, &RuntimePanel::changed, this, &RuntimesPage::askAll);
    connect(m_tree, &QTreeWidget::currentItemChanged, this, &RuntimesPage::showSelected);
    connect(&session.engine, &EngineWatch::changed, this, &RuntimesPage::refresh);
}

void RuntimesPage::showEvent(QShowEvent *event)
{
    QStackedWidget::showEvent(event);
    m_poll.start();
    refresh();
    askAll();
}

void RuntimesPage::hideEvent(QHideEvent *event)
{
    QStackedWidget::hideEvent(event);
    m_poll.stop();
}

void RuntimesPage::askAll()
{
    for (const auto &[board, workspace] : m_workspaces)
        ask(board);
}

void RuntimesPage::ask(const BoardId &board)
{
    Workspace &asked = m_workspaces[board];
    asked.isStale = std::exchange(asked.isAsking, true);
    if (asked.isStale)
        return;
    m_session.engine.call(api::ListRuntimes{{board}}, this,
                          [this, board](const Result<api::Items<RuntimeView>> &listed) {
                              const auto found = m_workspaces.find(board);
                              if (found == m_workspaces.end())
                                  return;
                              Workspace &workspace = found->second;
                              workspace.isAsking = false;
                              workspace.isUnanswered = !listed && listed.error().kind != Error::Kind::Disconnected;
                              if (listed)
                                  workspace.listed = listed->items;
                              if (workspace.isStale)
                                  ask(board);
                              refresh();
                          });
}

void RuntimesPage::refresh()
{
    if (!m_poll.isActive() || !m_session.engine.isConnected())
        return;
    m_shown.clear();
    m_addCustom->setVisible(std::ranges::count(m_session.status().boards, BoardKind::Multica, &BoardStatus::kind) > 0);
    std::map<BoardId, Workspace> gone = std::exchange(m_workspaces, {});
    for (const BoardStatus &board : m_session.status().boards) {
        if (board.isLocal())
            continue;
        m_workspaces.insert(gone.extract(board.id));
        showWorkspace(board, m_workspaces[board.id]);
    }
    for (const auto &[board, workspace] : gone)
        delete workspace.item;
    if (const QTreeWidgetItem *first = m_tree->topLevelItem(0); first && !m_tree->currentItem())
        m_tree->setCurrentItem(first->child(0));
    showSelected();
    setCurrentWidget(m_workspaces.empty() ? m_nothing : m_content);
}

/// Rows change in place, so that nothing flickers and the selection stays.
void RuntimesPage::showWorkspace(const BoardStatus &board, Workspace &workspace)
{
    const bool isNew = !workspace.item;
    if (isNew) {
        workspace.item = new QTreeWidgetItem(m_tree);
        workspace.item->setFirstColumnSpanned(true);
        workspace.item->setExpanded(true);
        QFont strong = font();
        strong.setBold(true);
        workspace.item->setFont(Name, strong);
        workspace.item->setSizeHint(Name, {1, fontMetrics().height() + 12});
    }
    QTreeWidgetItem &parent = *workspace.item;
    parent.setText(Name, workspace.isUnanswered ? tr("%1 — other machines are shown as last heard of").arg(board.name)
                         : board.paused         ? tr("%1 — paused").arg(board.name)
                                                : board.name);
    int row = 0;
    for (const RuntimeView &runtime : runtimesOf(board, workspace.listed)) {
        int old = row;
        while (old < parent.childCount() && parent.child(old)->data(Name, kIdRole) != runtime.id)
            ++old;
        if (old != row || old == parent.childCount())
            parent.insertChild(row, old < parent.childCount() ? parent.takeChild(old) : new QTreeWidgetItem);
        showRow(*parent.child(row++), runtime);
        m_shown[runtime.id] = runtime;
    }
    while (parent.childCount() > row)
        delete parent.child(row);

    QStringList ownIds;
    for (const RuntimeView &own : board.runtimes)
        ownIds << own.id + nameOf(own.health);
    if (std::exchange(workspace.ownIds, ownIds) != ownIds || isNew)
        ask(board.id);
}

void RuntimesPage::showRow(QTreeWidgetItem &item, const RuntimeView &runtime) const
{
    const std::vector<Hold> holds = holdsOn(runtime);
    const QString health = Words::health(runtime.health);
    const std::optional<QDateTime> until = holds.empty() ? std::nullopt : holds.front().until;
    item.setData(Name, kIdRole, runtime.id);
    item.setText(Name, headline(runtime.name, 120));
    item.setToolTip(Name, plainTip(item.text(Name)));
    item.setText(State, until           ? tr("%1, held until %2").arg(health, Words::moment(*until))
                        : holds.empty() ? health
                                        : tr("%1, held").arg(health));
    if (item.data(State, kMarkRole) != int(runtime.health)) {
        item.setData(State, kMarkRole, int(runtime.health));
        item.setIcon(State, markIcon(markOf(runtime.health)));
    }
    // A server stores heartbeats in batches, so the time that it gives for a healthy runtime jumps back and forth.
    const std::optional<QDateTime> seen =
        runtime.health == Health::Connected ? QDateTime::currentDateTimeUtc() : runtime.lastSeen;
    item.setText(LastSeen, seen ? Words::ago(*seen) : tr("never"));
    item.setText(Version, headline(runtime.version, 14));
    item.setText(Machine, runtime.isHere ? tr("This one") : headline(runtime.machine, 24));
    item.setText(Owner, runtime.isMine ? tr("You") : headline(Words::shortName(runtime.owner), 24));
    item.setText(Access, m_session.kindOf(runtime.board) == BoardKind::Multica ? Words::visibility(runtime.visibility)
                                                                               : QString());
    for (int column = State; column <= Access; ++column) {
        const int width = fontMetrics().horizontalAdvance(item.text(column)) + (column == State ? 46 : 22);
        item.setSizeHint(column, {width, fontMetrics().height() + 12});
    }
}

void RuntimesPage::showSelected()
{
    const QTreeWidgetItem *current = m_tree->currentItem();
    const auto found = m_shown.find(current ? current->data(Name, kIdRole).toString() : QString());
    m_panel->setVisible(found != m_shown.end());
    if (found != m_shown.end())
        m_panel->showRuntime(found->second, holdsOn(found->second));
}

std::vector<Hold> RuntimesPage::holdsOn(const RuntimeView &runtime) const
{
    std::vector<Hold> holds = m_session.status().holds;
    std::erase_if(holds, [&](const Hold &hold) {
        return !runtime.isHere || !runtime.problem.isEmpty() || !hold.covers(runtime.tool);
    });
    const auto board = std::ranges::find(m_session.status().boards, runtime.board, &BoardStatus::id);
    if (board != m_session.status().boards.end() && board->limitedUntil)
        holds.push_back({.kind = HoldKind::UsageLimit, .tool = runtime.tool, .until = board->limitedUntil});
    return holds;
}

} // namespace hostler::ui
