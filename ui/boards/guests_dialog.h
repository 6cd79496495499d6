#pragma once

#include "ui/settings/choice_box.h"
#include "ui/widgets/parts.h"

#include <QDialog>

namespace hostler::ui {

/// How the runs that other members cause are treated, for the whole workspace and for one person at a time.
class GuestsDialog : public QDialog {
    Q_OBJECT

public:
    GuestsDialog(QWidget *parent, Session &session, const BoardStatus &board);

private:
    static QString labelOf(GuestPolicy policy);
    void take(const Result<api::GuestRules> &listed);
    void showRule();

    Session &m_session;
    BoardId m_board;
    std::vector<GuestRule> m_rules;
    ChoiceBox *m_person = new ChoiceBox(ChoiceBox::Typing::No);
    std::map<GuestScope, ChoiceBox *> m_policies;
    Banner *m_problem = new Banner;
};

} // namespace hostler::ui
