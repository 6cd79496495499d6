#pragma once

#include "ui/session.h"
#include "ui/widgets/parts.h"

#include <QStackedWidget>

namespace hostler::ui {

/// One board, and what can be done with it.
class BoardCard : public Card {
    Q_OBJECT

public:
    explicit BoardCard(Session &session);

    void showBoard(const BoardStatus &board);

private:
    QString facts() const;
    void test();
    void askToRemove();

    Session &m_session;
    BoardStatus m_board;
    Picture *m_mark = new Picture;
    Label *m_name = new Label({}, Label::Tone::Strong);
    Label *m_facts = new Label({}, Label::Tone::Quiet);
    Banner *m_trouble = new Banner;
    Banner *m_outcome = new Banner;
    QPushButton *m_signIn;
    QPushButton *m_test;
    QPushButton *m_edit;
    QPushButton *m_guests;
    QPushButton *m_pause;
};

class BoardsPage : public QStackedWidget {
    Q_OBJECT

public:
    explicit BoardsPage(Session &session);

private:
    void refresh();

    Session &m_session;
    EmptyState *m_nothing;
    QWidget *m_content = new QWidget;
    QVBoxLayout *m_column = nullptr;
    std::map<BoardId, BoardCard *> m_cards;
};

} // namespace hostler::ui
