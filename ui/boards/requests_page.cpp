#include "ui/boards/requests_page.h"

#include "ui/words.h"

#include <QPlainTextEdit>

namespace hostler::ui {
namespace {

constexpr std::size_t kMostWaitingShown = 20;

/// A command or a path, whole however long it is: the user decides on exactly this.
QWidget *subjectBox(const OwnerRequest &request)
{
    auto *box = new QPlainTextEdit(printable(request.subject).replace(u'\n', u'␊'));
    box->setReadOnly(true);
    box->setFont(fixedFont());
    box->setWordWrapMode(QTextOption::WrapAnywhere);
    box->setTabChangesFocus(true);
    box->setAccessibleName(Words::request(request));
    const int lines = std::clamp(int(request.subject.size() / 80) + 1, 1, 8);
    box->setFixedHeight((box->fontMetrics().lineSpacing() * lines) + 14);
    return box;
}

} // namespace

RequestsPage::RequestsPage(Session &session)
    : m_session(session)
    , m_nothing(new EmptyState(tr("Nothing waits for you"),
                               tr("Another member's agent, command or folder needs your yes, and so does a tool that "
                                  "wants to do more than its mode allows."),
                               button(tr("See the runs"), this, [this] { emit m_session.openWanted({}); })))
{
    addWidget(m_nothing);
    addWidget(m_list = scrollingColumn(m_cards));
    m_settling.setSingleShot(true);
    m_settling.setInterval(600);
    m_settling.callOnTimeout(this, [this] {
        for (QPushButton *answer : m_list->findChildren<QPushButton *>())
            answer->setEnabled(true);
    });
    connect(&session.engine, &EngineWatch::changed, this, &RequestsPage::refresh);
    refresh();
}

void RequestsPage::refresh()
{
    m_session.engine.call(api::ListRequests(), this, [this](const Result<api::Items<OwnerRequest>> &listed) {
        if (listed && std::exchange(m_shown, listed->items) != listed->items)
            showRequests(listed->items);
    });
}

void RequestsPage::showRequests(const std::vector<OwnerRequest> &requests)
{
    if (isAncestorOf(window()->focusWidget()))
        setFocus();
    clearLayout(m_cards);
    std::size_t waiting = 0;
    bool hasStanding = false;
    for (const OwnerRequest &request : requests) {
        if (!request.answer && ++waiting <= kMostWaitingShown)
            m_cards->addWidget(waitingCard(request));
        if (request.answer && !std::exchange(hasStanding, true))
            m_cards->addWidget(new Label(tr("Answers that stand"), Label::Tone::Strong));
        if (request.answer)
            m_cards->addWidget(standingCard(request));
    }
    // Another request may now lie under the pointer, and a click meant for the last one must not answer it.
    m_settling.start();
    setCurrentWidget(requests.empty() ? m_nothing : m_list);
}

QWidget *RequestsPage::waitingCard(const OwnerRequest &request)
{
    auto *card = new Card;
    auto *column = new QVBoxLayout(card);
    column->setContentsMargins(14, 12, 14, 12);
    column->setSpacing(8);
    auto *picture = new Picture;
    picture->setIcon(markIcon(Mark::Attention));
    column->addLayout(row({picture, new Label(Words::request(request), Label::Tone::Strong)}));

    const QString board = m_session.boardName(request.board);
    auto *origin = new Label(tr("On %1.").arg(board), Label::Tone::Quiet);
    column->addWidget(origin);
    if (request.kind == RequestKind::Command || request.kind == RequestKind::Directory)
        origin->setText(request.person.isEmpty()
                            ? tr("On %1. You set it up, but another member may have changed it since.").arg(board)
                            : tr("On %1. %2 set it up.").arg(board, request.person));
    if (request.kind != RequestKind::Guest && request.kind != RequestKind::Trigger)
        column->addWidget(subjectBox(request));
    if (!request.task.text.isEmpty()) {
        m_session.engine.call(api::Show{{request.task}}, origin, [origin](const Result<TaskDetails> &details) {
            if (!details)
                return;
            const Task &task = details->task;
            origin->setText(origin->text() + u' '
                            + (task.askedBy.isEmpty() ? tr("The task: %1").arg(task.title)
                                                      : tr("%1 asked: %2").arg(task.askedBy, task.title)));
        });
    }
    column->addWidget(new Label(consequenceOf(request)));
    QHBoxLayout *answers = row({answerButton(tr("Allow"), {request.id, Answer::Allowed}),
                                answerButton(tr("Always allow"), {request.id, Answer::Allowed, true}),
                                answerButton(tr("Deny"), {request.id, Answer::Denied}),
                                answerButton(tr("Always deny"), {request.id, Answer::Denied, true}), nullptr});
    if (!request.task.text.isEmpty())
        answers->addWidget(
            button(tr("Read the task"), this, [this, request] { emit m_session.openWanted({.task = request.task}); }));
    column->addLayout(answers);
    return card;
}

QWidget *RequestsPage::standingCard(const OwnerRequest &request)
{
    const bool isAllowed = request.answer == Answer::Allowed;
    const QString subject = request.kind == RequestKind::Trigger ? tr("the runs that %1 asks for").arg(request.person)
                            : request.kind != RequestKind::Guest ? headline(request.subject, 300)
                            : request.person.isEmpty()           ? Words::request(request)
                                                                 : tr("the agents of %1").arg(request.person);
    auto *picture = new Picture;
    picture->setIcon(markIcon(isAllowed ? Mark::Good : Mark::Bad));
    const QString text = isAllowed ? tr("Always allowed on %1: %2") : tr("Always denied on %1: %2");
    auto *card = new Card;
    card->setLayout(row({picture, new Label(text.arg(m_session.boardName(request.board), subject)),
                         answerButton(tr("Forget"), {request.id})}));
    card->layout()->setContentsMargins(14, 8, 14, 8);
    return card;
}

QPushButton *RequestsPage::answerButton(const QString &text, const api::AnswerRequest &answer)
{
    QPushButton *made = button(text, this, [this, answer] {
        setFocus();
        // Until the list has caught up: a second answer to the same request would be an error.
        for (QPushButton *other : m_list->findChildren<QPushButton *>())
            other->setEnabled(false);
        m_settling.start();
        m_session.engine.send(answer);
    });
    made->setEnabled(false);
    return made;
}

QString RequestsPage::consequenceOf(const OwnerRequest &request)
{
    switch (request.kind) {
    case RequestKind::Guest:
    case RequestKind::Trigger:
        return tr("Unless a rule confines it, it would run as you, and could read and change your files and "
                  "credentials. “Always” trusts this person from now on.");
    case RequestKind::Command:
        return tr("The command would run as you, at once for its version and then for each of its tasks. Without "
                  "“Always”, you are asked again when Hostler restarts.");
    case RequestKind::Directory:
        return tr("Agents would read and change the files there, and could post them on the board.");
    case RequestKind::Permission:
        return tr("It would be done as you. If you do not answer in time, it is denied and the run goes on. “Always” "
                  "covers exactly this, in every task of this board.");
    }
    Q_UNREACHABLE();
}

} // namespace hostler::ui
