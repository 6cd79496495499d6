#include "ui/boards/griglia_dialog.h"

#include "core/setting_table.h"
#include "setup/griglia_options.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace hostler::ui {

GrigliaDialog::GrigliaDialog(QWidget *parent, Session &session, const BoardId &board)
    : QDialog(parent)
    , m_session(session)
    , m_folder(new QLineEdit)
    , m_agent(new QLineEdit)
    , m_command(new QLineEdit)
    , m_offer(new ModelOffer(session, *m_model, *m_effort, tr("As in the settings")))
    , m_container(new QLineEdit)
    , m_php(new QLineEdit)
    , m_path(new QLineEdit)
    , m_parallel(spinBox(1, kMostConcurrent))
    , m_interval(spinBox(GrigliaConfig::kShortestDelay - 1, GrigliaConfig::kLongestDelay))
    , m_retryDelay(spinBox(GrigliaConfig::kShortestDelay, GrigliaConfig::kLongestDelay))
    , m_save(button(board.text.isEmpty() ? tr("Connect") : tr("Save"), this, [this] { save(true); }))
    , m_saveAnyway(button(tr("Save anyway"), this, [this] { save(false); }))
{
    setWindowTitle(board.text.isEmpty() ? tr("Connect a Griglia application") : session.boardName(board));
    m_step->addButton(m_saveAnyway);
    auto *buttons = new QDialogButtonBox;
    buttons->addButton(m_save, QDialogButtonBox::AcceptRole);
    buttons->addButton(button(tr("Cancel"), this, [this] { reject(); }), QDialogButtonBox::RejectRole);
    auto *column = new QVBoxLayout(this);
    column->setSpacing(10);
    column->addWidget(new Label(
        tr("The agent works in the application's own folder, as you, on each task that the board opens for it.")));
    column->addLayout(makeForm());
    column->addWidget(m_step);
    column->addWidget(buttons);
    m_save->setDefault(true);

    connect(m_driver, &ChoiceBox::chosen, this, &GrigliaDialog::followChoices);
    connect(m_transport, &ChoiceBox::chosen, this, &GrigliaDialog::followChoices);
    connect(m_agent, &QLineEdit::editingFinished, this, &GrigliaDialog::followChoices);
    showConfig({.variables = setup::boardVariablesIn(session.environment)});
    if (board.text.isEmpty())
        return;
    // These two say which board it is.
    for (QWidget *fixed : std::initializer_list<QWidget *>{m_folder, m_browse, m_agent, m_save})
        fixed->setEnabled(false);
    session.engine.call(api::ShowGriglia{{board}}, this, [this](const Result<GrigliaConfig> &config) {
        m_save->setEnabled(bool(config));
        m_saveAnyway->hide();
        config ? showConfig(*config) : m_step->sayError(config.error());
    });
}

QLayout *GrigliaDialog::makeForm()
{
    std::vector<ChoiceBox::Choice> drivers{{.label = tr("The tool named like the agent")}};
    for (const ToolStatus &tool : m_session.status().toolsInUse())
        drivers.push_back({.label = tool.name, .value = tool.key.text});
    drivers.push_back({.label = tr("A command of my own"), .value = GrigliaConfig::kCustomDriver});
    m_driver->setChoices(drivers);
    m_transport->setChoices({{.label = tr("Docker, or else PHP here"), .value = nameOf(Transport::Auto)},
                             {.label = "Docker", .value = nameOf(Transport::Docker)},
                             {.label = tr("PHP on this machine"), .value = nameOf(Transport::Local)}});
    m_browse = browseButton(
        this, Pick::Folder, [this] { return m_folder->text(); },
        [this](const QString &path) { m_folder->setText(path); });
    m_folder->setAccessibleName(tr("Application"));
    m_folder->setPlaceholderText(tr("The folder that has artisan"));
    m_agent->setPlaceholderText(tr("Its key on the board, such as codex"));
    m_command->setPlaceholderText(R"(["agent-cli", "--prompt", "{prompt}"])");
    m_path->setPlaceholderText(tr("That of Hostler"));
    m_interval->setSuffix(" s");
    m_retryDelay->setSuffix(" s");
    m_interval->setSpecialValueText(tr("10 s, and faster around a run"));

    const auto formOf = [](std::initializer_list<std::pair<QString, QWidget *>> rows) {
        auto *form = new QFormLayout;
        for (const auto &[label, field] : rows)
            form->addRow(label, field);
        return form;
    };
    QFormLayout *what = formOf({{tr("Agent"), m_agent},
                                {tr("Tool"), m_driver},
                                {tr("Command"), m_command},
                                {tr("Model"), m_model},
                                {tr("Effort"), m_effort}});
    what->insertRow(0, tr("Application"), row({m_folder, m_browse}));
    auto *both = new QHBoxLayout;
    both->setSpacing(20);
    what->setSpacing(8);
    QFormLayout *how = formOf({{tr("Transport"), m_transport},
                               {tr("Container"), m_container},
                               {"PHP", m_php},
                               {"PATH", m_path},
                               {tr("Runs at once"), m_parallel},
                               {tr("Poll every"), m_interval},
                               {tr("Retry after"), m_retryDelay}});
    how->setSpacing(8);
    both->addLayout(what, 1);
    both->addLayout(how, 1);
    return both;
}

void GrigliaDialog::showConfig(const GrigliaConfig &config)
{
    m_config = config;
    m_folder->setText(config.repository);
    m_agent->setText(config.agent);
    m_driver->setValue(config.driver);
    m_command->setText(config.command.isEmpty() ? QString() : settingText(toJson(config.command)));
    m_model->setValue(config.model);
    m_effort->setValue(config.effort);
    m_transport->setValue(nameOf(config.transport));
    m_container->setText(config.container);
    m_php->setText(config.php);
    m_path->setText(config.variables.value("PATH"));
    m_parallel->setValue(config.maxParallel);
    m_interval->setValue(config.interval.value_or(m_interval->minimum()));
    m_retryDelay->setValue(config.retryDelay);
    followChoices();
}

void GrigliaDialog::followChoices()
{
    const GrigliaConfig chosen{.agent = m_agent->text().trimmed(), .driver = m_driver->value()};
    m_command->setEnabled(chosen.isCustom());
    m_container->setEnabled(m_transport->value() != nameOf(Transport::Local));
    m_php->setEnabled(m_transport->value() != nameOf(Transport::Docker));
    m_offer->setTool(chosen.tool());
}

Result<GrigliaConfig> GrigliaDialog::typedConfig() const
{
    GrigliaConfig config = m_config;
    config.repository = m_session.environment.expandHome(m_folder->text().trimmed());
    config.agent = m_agent->text().trimmed();
    config.driver = m_driver->value();
    config.model = m_model->value();
    config.effort = m_effort->value();
    config.transport = fromName<Transport>(m_transport->value()).value_or(Transport::Auto);
    config.container = m_container->text().trimmed();
    config.php = m_php->text().trimmed();
    m_path->text().isEmpty() ? config.variables.remove("PATH") : config.variables.set("PATH", m_path->text());
    config.maxParallel = m_parallel->value();
    config.interval = m_interval->value() == m_interval->minimum() ? std::nullopt : std::optional(m_interval->value());
    config.retryDelay = m_retryDelay->value();
    if (const auto read = config.isCustom() ? setup::readCustomCommand(config, m_command->text()) : Result<void>();
        !read)
        return misuse("The command %1.", read.error());
    return config;
}

void GrigliaDialog::save(bool mustAnswer)
{
    m_saveAnyway->hide();
    const auto config = typedConfig();
    if (!config)
        return m_step->sayError(config.error());
    m_save->setEnabled(false);
    m_step->say(Mark::Waiting, tr("Asking the board…"));
    m_session.engine.call(api::SaveGriglia{*config, mustAnswer}, this,
                          [this, mustAnswer](const Result<BoardStatus> &board) {
                              m_save->setEnabled(true);
                              if (!board) {
                                  // Its container may only be down for now.
                                  m_saveAnyway->setVisible(mustAnswer && board.error().kind == Error::Kind::Failed);
                                  return m_step->sayError(board.error());
                              }
                              accept();
                              emit m_session.openWanted({.page = Page::Boards});
                          });
}

} // namespace hostler::ui
