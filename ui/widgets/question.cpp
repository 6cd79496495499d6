#include "ui/widgets/question.h"

#include "ui/widgets/parts.h"

#include <QDialogButtonBox>

namespace hostler::ui {

Question *Question::ask(QWidget *parent, const QString &title, const QString &text, const std::vector<Choice> &choices)
{
    auto *question = new Question(parent);
    question->setWindowTitle(title);
    auto *buttons = new QDialogButtonBox;
    for (const Choice &choice : choices) {
        buttons->addButton(button(choice.text, question,
                                  [question, action = choice.action] {
                                      question->accept();
                                      action();
                                  }),
                           QDialogButtonBox::AcceptRole);
    }
    QPushButton *cancel = button(tr("Cancel"), question, [question] { question->reject(); });
    buttons->addButton(cancel, QDialogButtonBox::RejectRole);

    auto *column = new QVBoxLayout(question);
    column->setContentsMargins(18, 18, 18, 14);
    column->setSpacing(12);
    column->addWidget(new Label(title, Label::Tone::Heading));
    column->addWidget(new Label(text));
    column->addWidget(buttons);
    question->setAccessibleDescription(text);
    cancel->setDefault(true);
    cancel->setFocus();
    openDialog(question, 72);
    return question;
}

void openDialog(QDialog *dialog, int characters)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->ensurePolished();
    const int width =
        std::max(dialog->fontMetrics().averageCharWidth() * characters, dialog->minimumSizeHint().width());
    const int height = dialog->heightForWidth(width);
    dialog->resize(width, height > 0 ? height : dialog->sizeHint().height());
    dialog->open();
    dialog->activateWindow();
}

} // namespace hostler::ui
