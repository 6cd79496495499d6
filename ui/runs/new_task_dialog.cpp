#include "ui/runs/new_task_dialog.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSettings>
#include <QShortcut>
#include <QUuid>

namespace hostler::ui {
namespace {

constexpr const char *kRecentKey = "new_task/repositories";
constexpr qsizetype kRecentKept = 10;

} // namespace

NewTaskDialog::NewTaskDialog(QWidget *parent, Session &session)
    : QDialog(parent)
    , m_session(session)
    , m_prompt(new QPlainTextEdit(session.drafts[{}]))
    , m_offer(new ModelOffer(session, *m_model, *m_effort, tr("As in the settings")))
    , m_run(button(tr("Run"), this, [this] { submit(); }))
{
    setWindowTitle(tr("New task"));
    m_prompt->setPlaceholderText(tr("What should the agent do?"));
    m_prompt->setAccessibleName(tr("Task"));
    m_prompt->setTabChangesFocus(true);
    const QStringList recent =
        QSettings(session.profile.trayStateFile(), QSettings::IniFormat).value(kRecentKey).toStringList();
    m_repository->addItems(recent);
    m_repository->lineEdit()->setPlaceholderText(tr("A folder with a git repository"));
    m_repository->setAccessibleName(tr("Repository"));
    QHBoxLayout *repository = row({m_repository, browseButton(
                                                     this, Pick::Folder, [this] { return m_repository->value(); },
                                                     [this](const QString &path) { m_repository->setValue(path); })});
    auto *form = new QFormLayout;
    form->addRow(tr("Repository"), repository);
    form->addRow(tr("Tool"), m_tool);
    form->addRow(tr("Model"), m_model);
    form->addRow(tr("Effort"), m_effort);
    auto *buttons = new QDialogButtonBox;
    buttons->addButton(m_run, QDialogButtonBox::AcceptRole);
    buttons->addButton(button(tr("Cancel"), this, [this] { reject(); }), QDialogButtonBox::RejectRole);

    auto *column = new QVBoxLayout(this);
    column->setSpacing(10);
    column->addWidget(m_prompt, 1);
    column->addLayout(form);
    column->addWidget(new Label(tr("The agent works on a branch of its own, from the last commit. Your checkout is not "
                                   "touched until you apply the work."),
                                Label::Tone::Quiet));
    m_stopped->addButton(button(tr("Start Hostler"), this, [this] { m_session.engine.startEngine(); }));
    column->addWidget(m_stopped);
    column->addWidget(m_problem);
    column->addWidget(buttons);
    m_run->setDefault(true);

    const auto keepDraft = [this] {
        m_run->setEnabled(!(m_session.drafts[{}] = m_prompt->toPlainText()).trimmed().isEmpty());
    };
    connect(m_prompt, &QPlainTextEdit::textChanged, this, keepDraft);
    new QShortcut(Qt::CTRL | Qt::Key_Return, this, [this] { m_run->click(); });
    connect(m_tool, &ChoiceBox::chosen, this, [this] {
        m_model->setValue({});
        m_effort->setValue({});
        m_offer->setTool({m_tool->value()});
    });
    connect(&session.engine, &EngineWatch::changed, this, &NewTaskDialog::offerTools);
    keepDraft();
    offerTools();
    m_prompt->setFocus();
}

void NewTaskDialog::offerTools()
{
    m_stopped->say(Mark::Stopped, m_session.engine.view().link == EngineView::Link::Stopped
                                      ? tr("Hostler is not running")
                                      : QString());
    std::vector<ToolStatus> tools = m_session.status().tools;
    std::erase_if(tools, [](const ToolStatus &tool) { return !tool.path; });
    if (tools.empty() || std::exchange(m_tools, tools) == tools)
        return;
    const QString before = m_tool->value();
    const ToolKey wanted{before.isEmpty() ? m_session.settings().valueOr({}).defaultTool.toLower() : before};
    std::vector<ChoiceBox::Choice> choices;
    choices.reserve(tools.size());
    for (const ToolStatus &tool : tools)
        choices.push_back({.label = tool.name, .value = tool.key.text});
    m_tool->setChoices(choices);
    m_tool->setValue(std::ranges::count(tools, wanted, &ToolStatus::key) > 0 ? wanted.text : tools.front().key.text);
    m_offer->setTool({m_tool->value()});
}

void NewTaskDialog::submit()
{
    const QString repository = m_session.environment.expandHome(m_repository->value());
    if (!QDir::isAbsolutePath(repository)) {
        m_repository->setFocus();
        return m_problem->say(Mark::Attention, tr("Choose the folder of the repository to work on."));
    }
    if (std::exchange(m_isSending, true))
        return;
    api::Submit request{{.submission = m_unanswered.submission,
                         .prompt = m_prompt->toPlainText(),
                         .repository = QDir::cleanPath(repository),
                         .tool = {m_tool->value()},
                         .model = m_model->value(),
                         .effort = m_effort->value(),
                         .environment = m_session.environment}};
    if (toJson(request) != toJson(m_unanswered))
        request.submission = QUuid::createUuid().toString(QUuid::Id128);
    m_unanswered = request;
    m_session.engine.call(request, this, [this](const Result<Task> &task) {
        m_isSending = false;
        if (!task)
            return m_problem->sayError(task.error());
        QSettings state(m_session.profile.trayStateFile(), QSettings::IniFormat);
        QStringList recent = QStringList(task->checkout.repository) + state.value(kRecentKey).toStringList();
        recent.removeDuplicates();
        state.setValue(kRecentKey, recent.mid(0, kRecentKept));
        m_session.drafts.erase(TaskId());
        accept();
        emit m_session.openWanted({.task = task->id});
    });
}

} // namespace hostler::ui
