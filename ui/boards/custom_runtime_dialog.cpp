#include "ui/boards/custom_runtime_dialog.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace hostler::ui {

CustomRuntimeDialog::CustomRuntimeDialog(QWidget *parent, Session &session, const BoardId &board)
    : QDialog(parent)
    , m_session(session)
    , m_name(new QLineEdit)
    , m_command(new QLineEdit)
    , m_arguments(new QPlainTextEdit)
    , m_add(button(tr("Add"), this, [this] { add(); }))
{
    setWindowTitle(tr("Add a custom runtime"));
    for (const BoardStatus &each : session.status().boards) {
        if (each.kind == BoardKind::Multica)
            m_board->addItem(each.name, each.id.text);
    }
    m_board->setCurrentIndex(std::max(m_board->findData(board.text), 0));
    for (const ToolStatus &tool : session.status().tools) {
        if (tool.isBuiltIn)
            m_family->addItem(tool.name, tool.key.text);
    }
    m_command->setPlaceholderText(tr("A program on PATH, with no arguments"));
    m_arguments->setPlaceholderText(tr("One on each line"));
    m_arguments->setTabChangesFocus(true);
    m_arguments->setFixedHeight(fontMetrics().lineSpacing() * 5);
    auto *form = new QFormLayout;
    form->addRow(tr("Workspace"), m_board);
    form->addRow(tr("Name"), m_name);
    form->addRow(tr("Base tool"), m_family);
    form->addRow(tr("Command"), m_command);
    form->addRow(tr("Fixed arguments"), m_arguments);
    auto *buttons = new QDialogButtonBox;
    buttons->addButton(m_add, QDialogButtonBox::AcceptRole);
    buttons->addButton(button(tr("Cancel"), this, [this] { reject(); }), QDialogButtonBox::RejectRole);

    auto *column = new QVBoxLayout(this);
    column->setSpacing(10);
    column->addWidget(
        new Label(tr("For a wrapper or a fork of a supported tool. Each machine of the workspace that has "
                     "the command can offer it.")));
    column->addLayout(form);
    column->addWidget(m_problem);
    column->addWidget(buttons);
    m_add->setDefault(true);
    m_add->setEnabled(false);
    for (QLineEdit *needed : {m_name, m_command}) {
        connect(needed, &QLineEdit::textChanged, this, [this] {
            m_add->setEnabled(!m_name->text().trimmed().isEmpty() && !m_command->text().trimmed().isEmpty());
        });
    }
    m_name->setFocus();
}

void CustomRuntimeDialog::add()
{
    const RuntimeProfile profile{.name = m_name->text().trimmed(),
                                 .family = {m_family->value()},
                                 .command = m_command->text().trimmed(),
                                 .arguments = m_arguments->toPlainText().split(u'\n', Qt::SkipEmptyParts)};
    m_add->setEnabled(false);
    m_session.engine.call(api::CreateProfile{{{m_board->value()}}, profile}, this,
                          [this](const Result<RuntimeProfile> &made) {
                              m_add->setEnabled(true);
                              made ? accept() : m_problem->sayError(made.error());
                          });
}

} // namespace hostler::ui
