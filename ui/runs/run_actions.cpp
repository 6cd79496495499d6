#include "ui/runs/run_actions.h"

#include "ui/widgets/question.h"
#include "ui/words.h"

#include <QDesktopServices>
#include <QUrl>

namespace hostler::ui {
namespace {

constexpr qsizetype kPathsNamed = 8;

} // namespace

template <typename Method>
void RunActions::ask(const Method &request, QPushButton *pressed,
                     const std::function<void(const typename Method::Reply &)> &then)
{
    setBusy(pressed, true);
    m_outcome.hide();
    m_session.engine.call(request, this, [this, pressed, then, task = request.task](const auto &reply) {
        setBusy(pressed, false);
        if (task == m_task.id)
            reply ? then(*reply) : m_outcome.sayError(reply.error());
        else if (!reply)
            emit m_session.engine.commandFailed(reply.error());
    });
}

RunActions::RunActions(Session &session, Banner &outcome)
    : m_session(session)
    , m_outcome(outcome)
{
    const auto changed = [this](const Task &) { emit acted(); };
    m_cancel = button(tr("Cancel the run"), this, [=, this] { ask(api::Cancel{{m_task.id}}, m_cancel, changed); });
    m_retry = button(tr("Retry"), this, [=, this] { ask(api::Retry{m_session.asCaller(m_task)}, m_retry, changed); });
    m_apply = button(tr("Apply"), this, [this] {
        ask(api::Apply{m_session.asCaller(m_task)}, m_apply, [this](const api::Outcome &applied) {
            m_outcome.say(Mark::Good, Words::phrase(applied.phrase));
            emit acted();
        });
    });
    m_folder = button(tr("Open folder"), this, [this] { openFolder(); });
    m_board = button(tr("Open on the board"), this, [this] {
        ask(api::FindTaskPage{{m_task.id}}, m_board, [this](const api::Address &page) {
            if (!openWebAddress(QUrl(page.address)))
                m_outcome.say(Mark::Attention, tr("No browser could be opened for %1").arg(printable(page.address)));
        });
    });
    m_discard = button(tr("Discard…"), this, [this] { askToDiscard(); });
    setLayout(row({m_cancel, m_apply, m_retry, m_folder, m_board, nullptr, m_discard}));
    layout()->setContentsMargins(0, 0, 0, 0);
    setTask({.discarded = true, .state = TaskState::Cancelled});
}

void RunActions::setTask(const Task &task)
{
    if (m_task.state != task.state || m_task.discarded != task.discarded)
        std::ranges::for_each(findChildren<QPushButton *>(), parkFocus);
    m_task = task;
    const bool isLocal = !task.delivery;
    const bool hasWork = task.startedAt && !task.discarded;
    m_cancel->setVisible(!task.isFinished());
    m_apply->setVisible(task.isFinished() && hasWork && !task.checkout.repository.isEmpty());
    m_apply->setToolTip(
        plainTip(tr("Bring the work onto the branch that is checked out in %1").arg(task.checkout.repository)));
    m_retry->setVisible(task.isFinished() && isLocal && !task.id.text.isEmpty());
    m_folder->setVisible(hasWork);
    m_folder->setToolTip(plainTip(task.checkout.directory));
    m_board->setVisible(m_session.kindOf(task.board) == BoardKind::Multica);
    m_discard->setVisible(isLocal && !task.discarded);
}

void RunActions::openFolder()
{
    const Checkout &checkout = m_task.checkout;
    if (!checkout.branch.isEmpty() && !QFile::exists(QFileInfo(checkout.directory).path()))
        return m_outcome.say(
            Mark::Good,
            tr("The folder has been cleaned up. The work is on the branch %1.").arg(printable(checkout.branch)));
    ui::openFolder(checkout.directory, m_outcome);
}

void RunActions::askToDiscard()
{
    setBusy(m_discard, true);
    m_session.engine.call(api::ListLosses{m_session.asCaller(m_task)}, this,
                          [this, task = m_task](const Result<Losses> &losses) {
                              setBusy(m_discard, false);
                              confirmDiscard(task, losses);
                          });
}

void RunActions::confirmDiscard(const Task &task, const Result<Losses> &losses)
{
    QStringList paragraphs{tr("This removes the folder and the branch of “%1”.").arg(task.title)};
    if (!task.isFinished())
        paragraphs << tr("Its run is cancelled first.");
    paragraphs << lossesText(losses);
    const bool isSafe = losses && losses->isEmpty();
    Question::ask(this, tr("Discard this task?"), paragraphs.join("\n\n"),
                  {{.text = isSafe ? tr("Discard") : tr("Discard and lose the work"),
                    .action = [this, task, losses] { discard(task, losses); }}});
}

/// It goes on to its end, whatever is in view by then.
void RunActions::discard(const Task &task, const Result<Losses> &shown)
{
    Session &session = m_session;
    const api::OnTaskAsCaller caller = session.asCaller(task);
    const QPointer view(this);
    const auto report = [&session, view, id = task.id](const Result<api::Outcome> &removed) {
        if (view && view->m_task.id == id)
            removed ? view->m_outcome.say(Mark::Good, Words::phrase(removed->phrase))
                    : view->m_outcome.sayError(removed.error());
        else if (!removed)
            emit session.engine.commandFailed(removed.error());
        if (view)
            emit view->acted();
    };
    if (shown && shown->isEmpty())
        return session.engine.call(api::Discard{caller, false}, &session, report);
    // The agent may have gone on while the question was open. The user has agreed to lose only what it named.
    session.engine.call(api::Cancel{{task.id}}, &session, [=, &session](const Result<Task> &ended) {
        if (!ended)
            return report(ended.error());
        session.engine.call(api::ListLosses{caller}, &session, [=, &session](const Result<Losses> &now) {
            if (now && shown ? *now == *shown : !now && !shown)
                session.engine.call(api::Discard{caller, true}, &session, report);
            else if (view)
                view->confirmDiscard(*ended, now);
            else
                report(failure("\"%1\" was not discarded, because it has more work by now.", task.title));
        });
    });
}

QString RunActions::lossesText(const Result<Losses> &losses)
{
    if (!losses)
        return tr("Hostler cannot tell what would be lost. %1").arg(Words::error(losses.error()));
    if (losses->isEmpty())
        return tr("Nothing would be lost: it has no work that exists only there.");
    const auto named = [](const QStringList &paths) {
        QStringList shown;
        for (const QString &path : paths.mid(0, kPathsNamed))
            shown << headline(path, 60);
        return shown.join(", ") + (paths.size() > kPathsNamed ? ", …" : "");
    };
    QStringList lines{tr("You would lose:")};
    if (losses->commits > 0)
        lines << tr("%n commit(s) that no other branch has", nullptr, int(losses->commits));
    if (!losses->uncommitted.isEmpty())
        lines << tr("uncommitted changes to %n file(s): %1", nullptr, int(losses->uncommitted.size()))
                     .arg(named(losses->uncommitted));
    if (!losses->nestedWork.isEmpty())
        lines << tr("uncommitted or unpushed work inside %1").arg(named(losses->nestedWork));
    return lines.join("\n  • ");
}

} // namespace hostler::ui
