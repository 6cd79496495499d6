#pragma once

#include <QDialog>

namespace hostler::ui {

/// Asks before something that cannot be taken back lightly. Enter and Escape both mean Cancel. It deletes itself.
class Question : public QDialog {
    Q_OBJECT

public:
    struct Choice {
        QString text;
        std::function<void()> action;
    };

    /// A choice's action runs only while `parent` is there.
    static Question *ask(QWidget *parent, const QString &title, const QString &text,
                         const std::vector<Choice> &choices);

private:
    using QDialog::QDialog;
};

/// Sizes a dialog by its content, at a width in characters, and shows it.
void openDialog(QDialog *dialog, int characters);

} // namespace hostler::ui
