#include "ui/boards/boards_page.h"

#include "ui/boards/guests_dialog.h"
#include "ui/widgets/question.h"
#include "ui/words.h"

#include <QElapsedTimer>

namespace hostler::ui {

BoardCard::BoardCard(Session &session)
    : m_session(session)
    , m_signIn(button(tr("Sign in again…"), this, [this] { emit m_session.addBoardWanted(m_board.id); }))
    , m_test(button(tr("Test the connection"), this, [this] { test(); }))
    , m_edit(button(tr("Edit…"), this, [this] { emit m_session.grigliaWanted(m_board.id); }))
    , m_guests(button(tr("Guests…"), this, [this] { openDialog(new GuestsDialog(window(), m_session, m_board), 90); }))
    , m_pause(button({}, this, [this] {
        m_board.paused ? m_session.engine.send(api::ResumeBoard{{m_board.id}})
                       : m_session.engine.send(api::PauseBoard{{m_board.id}});
    }))
{
    m_trouble->addButton(m_signIn);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(14, 12, 14, 12);
    column->addLayout(row(
        {m_mark, m_name, m_test, m_edit, m_guests, m_pause, button(tr("Remove…"), this, [this] { askToRemove(); })}));
    column->addWidget(m_facts);
    column->addWidget(m_trouble);
    column->addWidget(m_outcome);
}

void BoardCard::showBoard(const BoardStatus &board)
{
    if (std::exchange(m_board, board).health != board.health)
        m_outcome->hide();
    m_mark->setIcon(markIcon(Words::isConnecting(board) ? Mark::Waiting
                             : board.paused             ? Mark::Paused
                                                        : markOf(board.health)));
    m_name->setText(fill("%1 — %2", board.name, Words::health(board)));
    setAccessibleName(m_name->text());
    m_facts->setText(printable(facts()));
    m_trouble->say(board.trouble ? Mark::Attention : Mark::Paused,
                   board.trouble ? Words::trouble(board) : Words::limit(board));
    m_edit->setVisible(board.kind == BoardKind::Griglia);
    m_guests->setVisible(board.kind == BoardKind::Multica);
    m_signIn->setVisible(board.trouble == Trouble::NeedsLogin);
    m_pause->setText(board.paused ? tr("Resume") : tr("Pause"));
}

QString BoardCard::facts() const
{
    const BoardStatus &board = m_board;
    if (board.kind == BoardKind::Griglia)
        return tr("The Griglia application in %1").arg(board.folder);
    QStringList counts{tr("%n runtime(s) on this machine", nullptr, int(board.runtimes.size()))};
    if (board.queued > 0)
        counts << tr("%n queued", nullptr, int(board.queued));
    if (board.resultsToDeliver > 0)
        counts << tr("%n result(s) to deliver", nullptr, int(board.resultsToDeliver));
    const QString login =
        board.tokenPlace == TokenPlace::Keychain
            ? tr("Signed in to %1 as %2. The token is in the keychain.")
            : tr("Signed in to %1 as %2. The token is in a file that only you can read, and in no keychain.");
    return login.arg(board.server, board.user) + u'\n' + counts.join(" · ");
}

void BoardCard::test()
{
    setBusy(m_test, true);
    m_outcome->say(Mark::Waiting, tr("Asking the board…"));
    QElapsedTimer watch;
    watch.start();
    m_session.engine.call(api::TestBoard{{m_board.id}}, this, [this, watch](const Result<api::Nothing> &answer) {
        setBusy(m_test, false);
        const QString good = m_board.kind == BoardKind::Griglia
                                 ? tr("The board answered in %1 ms.")
                                 : tr("The server answered in %1 ms, and the sign-in works.");
        answer ? m_outcome->say(Mark::Good, good.arg(watch.elapsed())) : m_outcome->sayError(answer.error());
    });
}

void BoardCard::askToRemove()
{
    QString text = tr("This machine takes no more tasks from %1. The work of its tasks stays. With the last "
                      "workspace of a server, Hostler signs out of it.")
                       .arg(m_board.name);
    if (m_board.kind == BoardKind::Griglia)
        text = tr("This machine takes no more tasks from %1. Nothing in its folder is touched.").arg(m_board.name);
    if (m_board.resultsToDeliver > 0)
        text += "\n\n"
                + tr("The board will never get %n result(s) still to deliver. You can still read them here.", nullptr,
                     int(m_board.resultsToDeliver));
    const auto remove = [this] {
        m_session.engine.call(api::RemoveBoard{{m_board.id}}, &m_session,
                              [card = QPointer(this), &engine = m_session.engine](const Result<api::Message> &removed) {
                                  if (!removed)
                                      card ? card->m_outcome->sayError(removed.error())
                                           : emit engine.commandFailed(removed.error());
                              });
    };
    Question::ask(this, tr("Remove this board?"), text, {{.text = tr("Remove"), .action = remove}});
}

BoardsPage::BoardsPage(Session &session)
    : m_session(session)
{
    const auto add = [this] { emit m_session.addBoardWanted({}); };
    m_nothing = new EmptyState(
        tr("No board is connected"),
        tr("Connect a Multica or Jiraya workspace or a Griglia application, and its agents can work on this machine."),
        button(tr("Connect a board"), this, add));
    auto *column = new QVBoxLayout(m_content);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(scrollingColumn(m_column), 1);
    column->addLayout(row(
        {button(tr("Connect a workspace…"), this, add),
         button(tr("Connect a Griglia application…"), this, [this] { emit m_session.grigliaWanted({}); }), nullptr}));
    addWidget(m_nothing);
    addWidget(m_content);
    connect(&session.engine, &EngineWatch::changed, this, &BoardsPage::refresh);
    refresh();
}

void BoardsPage::refresh()
{
    if (!m_session.engine.isConnected())
        return;
    std::map<BoardId, BoardCard *> gone = std::exchange(m_cards, {});
    for (const BoardStatus &board : m_session.status().boards) {
        if (board.isLocal())
            continue;
        m_cards.insert(gone.extract(board.id));
        BoardCard *&card = m_cards[board.id];
        if (!card)
            m_column->addWidget(card = new BoardCard(m_session));
        card->showBoard(board);
    }
    for (const auto &[id, card] : gone)
        card->deleteLater();
    setCurrentWidget(m_cards.empty() ? m_nothing : m_content);
}

} // namespace hostler::ui
