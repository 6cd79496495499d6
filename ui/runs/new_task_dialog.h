#pragma once

#include "ui/settings/choice_box.h"
#include "ui/widgets/parts.h"

#include <QDialog>

class QPlainTextEdit;

namespace hostler::ui {

class NewTaskDialog : public QDialog {
    Q_OBJECT

public:
    NewTaskDialog(QWidget *parent, Session &session);

private:
    void offerTools();
    void submit();

    Session &m_session;
    QPlainTextEdit *m_prompt;
    ChoiceBox *m_repository = new ChoiceBox(ChoiceBox::Typing::Allowed);
    ChoiceBox *m_tool = new ChoiceBox(ChoiceBox::Typing::No);
    ChoiceBox *m_model = new ChoiceBox(ChoiceBox::Typing::Allowed);
    ChoiceBox *m_effort = new ChoiceBox(ChoiceBox::Typing::Allowed);
    ModelOffer *m_offer;
    Banner *m_problem = new Banner;
    Banner *m_stopped = new Banner;
    QPushButton *m_run;
    std::vector<ToolStatus> m_tools;
    api::Submit m_unanswered; ///< Sent again as it was, it cannot make a second task.
    bool m_isSending = false;
};

} // namespace hostler::ui
