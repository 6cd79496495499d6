#include "ui/runs/run_view.h"

#include "ui/runs/changes_view.h"
#include "ui/runs/run_actions.h"
#include "ui/runs/transcript_view.h"
#include "ui/words.h"

#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QShortcut>
#include <QTabWidget>

namespace hostler::ui {

RunView::RunView(Session &session)
    : m_session(session)
    , m_actions(new RunActions(session, *m_outcome))
    , m_tabs(new QTabWidget)
    , m_transcript(new TranscriptView(session))
    , m_changes(new ChangesView(session))
{
    m_tabs->addTab(m_transcript, tr("Transcript"));
    m_tabs->addTab(m_changes, tr("Changes"));
    m_tabs->setMinimumHeight(fontMetrics().height() * 5);
    m_tabs->tabBar()->setAccessibleName(tr("Views of the run"));
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(0, 2, 0, 0);
    column->setSpacing(8);
    column->addLayout(row({m_mark, m_title}));
    for (QWidget *part : std::initializer_list<QWidget *>{m_facts, m_standing, m_actions, m_outcome})
        column->addWidget(part);
    column->addWidget(m_tabs, 1);
    column->addWidget(makeReplyBox());

    connect(&session.engine, &EngineWatch::changed, this, &RunView::refresh);
    connect(m_actions, &RunActions::acted, this, &RunView::refresh);
    connect(m_actions, &RunActions::acted, m_changes, &ChangesView::reload);
    connect(m_transcript, &TranscriptView::usageSeen, this, [this](const Usage &usage) {
        if (m_task.state == TaskState::Running)
            m_usage = usage;
    });
    m_clock.setInterval(std::chrono::seconds(1));
    connect(&m_clock, &QTimer::timeout, this, &RunView::showFacts);
}

QWidget *RunView::makeReplyBox()
{
    m_reply = new QPlainTextEdit;
    m_reply->setPlaceholderText(tr("Reply, to go on in the same session"));
    m_reply->setAccessibleName(tr("Your reply"));
    m_reply->setTabChangesFocus(true);
    m_reply->setFixedHeight((fontMetrics().lineSpacing() * 3) + 8);
    m_send = button(tr("Reply"), this, [this] { sendReply(); });
    m_send->setEnabled(false);
    new QShortcut(Qt::CTRL | Qt::Key_Return, m_reply, [this] { m_send->click(); }, Qt::WidgetShortcut);
    connect(m_reply, &QPlainTextEdit::textChanged, this, [this] {
        const QString text = m_reply->toPlainText();
        m_send->setEnabled(!text.trimmed().isEmpty());
        if (text.isEmpty())
            m_session.drafts.erase(m_task.id);
        else
            m_session.drafts[m_task.id] = text;
    });

    m_replyBox = new QWidget;
    m_replyBox->setLayout(row({m_reply, m_send}));
    m_replyBox->layout()->setContentsMargins(0, 0, 0, 0);
    m_replyBox->layout()->setAlignment(m_send, Qt::AlignBottom);
    m_replyBox->hide();
    return m_replyBox;
}

void RunView::showTask(const TaskId &task)
{
    if (std::exchange(m_wanted, task) == task)
        return;
    m_actions->setEnabled(false); // Until the rest shows the same task as the list.
    refresh();
}

void RunView::refresh()
{
    m_isStale = m_isRefreshing;
    if (m_isRefreshing || m_wanted.text.isEmpty() || !m_session.engine.isConnected())
        return;
    m_isRefreshing = true;
    m_session.engine.call(api::Show{{m_wanted}}, this, [this](const Result<TaskDetails> &details) {
        m_isRefreshing = false;
        if (m_isStale)
            refresh();
        if (details && details->task.id == m_wanted)
            take(*details);
        else if (!details && details.error().kind != Error::Kind::Disconnected)
            m_outcome->sayError(details.error());
    });
}

void RunView::take(const TaskDetails &details)
{
    const Task before = std::exchange(m_task, details.task);
    if (before.id != m_task.id) {
        m_outcome->hide();
        const auto draft = m_session.drafts.find(m_task.id);
        m_reply->setPlainText(draft == m_session.drafts.end() ? QString() : QString(draft->second));
    }
    if (before.id != m_task.id || before.state != m_task.state || before.usage != m_task.usage)
        m_usage = m_task.usage;
    m_mark->setIcon(markIcon(markOf(m_task)));
    m_title->setText(m_task.title);
    showFacts();
    showStanding(details);
    m_actions->setEnabled(true);
    m_actions->setTask(m_task);
    m_transcript->setTask(m_task);
    m_changes->setTask(m_task);
    const bool takesReply = !m_task.delivery && m_task.isFinished() && !m_task.discarded;
    if (!takesReply && (m_replyBox->hasFocus() || m_replyBox->isAncestorOf(window()->focusWidget())))
        m_transcript->setFocus();
    m_replyBox->setVisible(takesReply);
    if (m_task.state != TaskState::Running)
        m_clock.stop();
    else if (!m_clock.isActive())
        m_clock.start();
    emit taskSeen(m_task);
}

void RunView::showFacts()
{
    QStringList first{Words::state(m_task)};
    if (m_task.startedAt) {
        const QDateTime end = m_task.endedAt.value_or(QDateTime::currentDateTimeUtc());
        first << clockText(std::chrono::milliseconds(m_task.startedAt->msecsTo(end)));
    }
    const QString tool = Words::toolIn(m_session.status(), m_task.tool).name;
    const QString model = m_task.usageModel.isEmpty() ? m_task.model : m_task.usageModel;
    first << headline(fill("%1 %2 %3", tool, model, m_task.effort), 80);
    if (m_task.isConfined)
        first << tr("confined");
    first << m_task.id.text;

    const QString when = Words::moment(m_task.createdAt);
    const QString board = m_session.boardName(m_task.board);
    const QString origin =
        !m_task.delivery ? tr("Asked by you in %1 (%2)").arg(QFileInfo(m_task.checkout.repository).fileName(), when)
        : m_task.askedBy.isEmpty() ? tr("Asked on %1 (%2)").arg(board, when)
                                   : tr("Asked by %1 on %2 (%3)").arg(m_task.askedBy, board, when);
    QStringList lines{first.join(" · "), origin};
    if (m_usage != Usage())
        lines << tr("Tokens: %1").arg(Words::usage(m_usage));
    m_facts->setText(printable(lines.join(u'\n')));
}

void RunView::showStanding(const TaskDetails &details)
{
    const std::vector<OwnerRequest> &requests = m_session.status().requests;
    if (std::ranges::find(requests, m_task.id, &OwnerRequest::task) != requests.end())
        return m_standing->say(Mark::Attention, tr("It waits for your answer to a request."));
    if (!details.holds.empty())
        return m_standing->say(Mark::Waiting, Words::hold(details.holds.front(), m_session.status()));
    if (m_task.state == TaskState::Queued)
        return m_standing->say(Mark::Waiting, tr("It waits for its turn."));
    QStringList sentences;
    if (m_task.isFinished() && m_task.reason && !m_task.discarded)
        sentences << Words::ending(*m_task.reason);
    if (m_task.state == TaskState::Failed
        && (m_task.reason == Ending::ToolFailed || m_task.reason == Ending::NeverStarted) && !m_task.discarded)
        sentences << headline(m_task.detail, 240)
                         .replace(QRegularExpression(R"(\AThe tool exited with code (\d+)\.)"),
                                  tr("Its exit code was %1.").arg(R"(\1)"));
    if (m_task.isFinished() && m_task.delivery == Delivery::Pending
        && m_session.kindOf(m_task.board) == BoardKind::Multica)
        sentences << tr("The board does not have the result yet.");
    if (m_task.delivery == Delivery::Undelivered)
        sentences << tr("The board did not take the result. It is kept here.");
    m_standing->say(m_task.state == TaskState::Failed ? Mark::Bad : Mark::Attention, sentences.join(u' ').trimmed());
}

void RunView::sendReply()
{
    setBusy(m_send, true);
    m_reply->setReadOnly(true);
    m_session.engine.call(api::SendReply{m_session.asCaller(m_task), m_reply->toPlainText()}, this,
                          [this](const Result<Task> &queued) {
                              setBusy(m_send, false);
                              m_reply->setReadOnly(false);
                              if (!queued)
                                  return m_outcome->sayError(queued.error());
                              m_session.drafts.erase(queued->id);
                              if (queued->id != m_task.id)
                                  return;
                              m_reply->clear();
                              m_outcome->hide();
                              m_tabs->setCurrentWidget(m_transcript);
                          });
}

} // namespace hostler::ui
