#pragma once

#include "ui/settings/choice_box.h"
#include "ui/widgets/parts.h"

#include <QDialog>

class QLineEdit;
class QPlainTextEdit;

namespace hostler::ui {

/// Adds a runtime to a workspace that is a known tool, started by another command.
class CustomRuntimeDialog : public QDialog {
    Q_OBJECT

public:
    CustomRuntimeDialog(QWidget *parent, Session &session, const BoardId &board);

private:
    void add();

    Session &m_session;
    ChoiceBox *m_board = new ChoiceBox(ChoiceBox::Typing::No);
    QLineEdit *m_name;
    ChoiceBox *m_family = new ChoiceBox(ChoiceBox::Typing::No);
    QLineEdit *m_command;
    QPlainTextEdit *m_arguments;
    Banner *m_problem = new Banner;
    QPushButton *m_add;
};

} // namespace hostler::ui
