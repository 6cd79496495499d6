#include "engine/approval.h"

#include "tools/catalog.h"

namespace hostler {

Approval::Approval(Services &services, const Task &task, Dialect::Question question, OnDecided onDecided)
    : m_question(std::move(question))
    , m_onDecided(std::move(onDecided))
{
    const Settings settings = services.settings.forEngine().valueOr({});
    const QString tool = toolNamed(settings, task.tool).name;
    const Timeout timeout = settings.approvalTimeout;
    const OwnerRequest request{
        .board = task.board,
        .kind = RequestKind::Permission,
        .subject = m_question.subject,
        .summary = fill("%1 asks for this in task %2: %3", tool, task.id, m_question.subject),
        .consequence = "It would be done as you, outside what the tool's mode allows."
                       + (timeout ? fill(" Unanswered, it is denied after %1.", timeoutText(timeout)) : QString()),
        .task = task.id,
        .name = tool};
    if (const auto standing = services.requests.standingAnswer(request)) {
        decide(*standing, fill("That is always %1.", nameOf(*standing)));
        return;
    }
    services.requests.raise(request, m_asker.get(),
                            [this](Answer answer) { decide(answer, fill("The owner %1 it.", nameOf(answer))); });
    if (timeout) {
        QTimer::singleShot(
            std::min<std::chrono::milliseconds>(*timeout, std::chrono::days(20)), m_asker.get(), [this, timeout] {
                decide(Answer::Denied,
                       fill("Denied: nobody answered within approval_timeout (%1).", timeoutText(timeout)));
            });
    }
}

void Approval::decide(Answer answer, const QString &notice)
{
    if (!m_onDecided)
        return;
    QTimer::singleShot(0, this, [this, answer, notice, onDecided = std::exchange(m_onDecided, {})] {
        m_asker.reset();
        onDecided(answer == Answer::Allowed ? m_question.yes : m_question.no, notice);
    });
}

} // namespace hostler
