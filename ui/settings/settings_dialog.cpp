#include "ui/settings/settings_dialog.h"

#include "ui/settings/autostart_field.h"
#include "ui/update_box.h"
#include "ui/words.h"

#include <QCloseEvent>
#include <QDesktopServices>
#include <QFormLayout>
#include <QScreen>
#include <QStackedWidget>
#include <QTabWidget>
#include <QUrl>

namespace hostler::ui {
namespace {

constexpr std::array kTabs{SettingGroup::Runs, SettingGroup::Tool, SettingGroup::Boards, SettingGroup::Disk,
                           SettingGroup::Desktop};

QFormLayout *formIn(QWidget *page)
{
    auto *form = new QFormLayout(page);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->setHorizontalSpacing(16);
    return form;
}

void addRow(QFormLayout *form, const QString &text, QWidget *field, QWidget *editor)
{
    auto *label = new QLabel(text);
    label->setBuddy(editor);
    label->setFixedHeight(std::max(editor->sizeHint().height(), editor->minimumHeight()));
    form->addRow(label, field);
}

} // namespace

SettingsDialog::SettingsDialog(Session &session)
    : m_session(session)
    , m_tabs(new QTabWidget)
    , m_toolForms(new QStackedWidget)
    , m_close(button(tr("Close"), this, [this] { close(); }))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Settings of %1").arg(session.title()));
    const std::array names{tr("Runs"), tr("Tools"), tr("Boards"), tr("Disk"), tr("Desktop")};
    for (std::size_t tab = 0; tab < kTabs.size(); ++tab)
        m_tabs->addTab(kTabs[tab] == SettingGroup::Tool ? makeToolsPage() : makeGeneralPage(kTabs[tab]), names[tab]);
    m_tabs->tabBar()->setAccessibleName(tr("Groups of settings"));
    m_problem->addButton(button(tr("Open the file"), this, [this] {
        QDesktopServices::openUrl(QUrl::fromLocalFile(m_session.profile.configFile()));
    }));

    auto *column = new QVBoxLayout(this);
    column->addWidget(m_problem);
    column->addWidget(m_tabs, 1);
    column->addLayout(
        row({new Label(tr("A change is saved at once, and applies to the next run."), Label::Tone::Quiet), m_close}));

    connect(&session, &Session::settingsChanged, this, &SettingsDialog::showFile);
    connect(&session.engine, &EngineWatch::changed, this, &SettingsDialog::offerTools);
    connect(m_tabs, &QTabWidget::currentChanged, this, &SettingsDialog::showTool);
    offerTools();
    showFile();
    // Qt's least height leaves wrapped lines out, so some room is added for them.
    const int line = fontMetrics().height();
    resize(QSize(line * 52, minimumSizeHint().height() + (line * 3)).boundedTo(screen()->availableSize() * 0.9));
}

SettingGroup SettingsDialog::group() const
{
    return kTabs.at(m_tabs->currentIndex());
}

void SettingsDialog::showGroup(SettingGroup group)
{
    m_tabs->setCurrentIndex(int(std::ranges::find(kTabs, group) - kTabs.begin()));
}

template <typename Owner>
SettingField *SettingsDialog::addField(QFormLayout *form, const Setting<Owner> &setting, const QStringList &table)
{
    const auto key = SettingKey::parse(table + QString(setting.key).split(u'.'));
    auto *field = new SettingField(m_session, setting, *key, setting.choices());
    addRow(form, field->label(), field, field->editor());
    return field;
}

QWidget *SettingsDialog::makeGeneralPage(SettingGroup group)
{
    auto *page = new QWidget;
    QFormLayout *form = formIn(page);
    form->setContentsMargins(16, 16, 16, 8);
    for (const auto &setting : generalSettings()) {
        if (setting.group == group)
            addField(form, setting, {});
    }
    if (group == SettingGroup::Desktop) {
        auto *field = new AutostartField(m_session);
        addRow(form, tr("Autostart"), field, field->editor());
        auto *update = new UpdateBox(m_session);
        addRow(form, tr("Version"), update, update->editor());
    }
    return page;
}

QWidget *SettingsDialog::makeToolsPage()
{
    m_tool->setAccessibleName(tr("Tool"));
    m_tool->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_tool->setMinimumContentsLength(18);
    connect(m_tool, &ChoiceBox::chosen, this, &SettingsDialog::showTool);
    auto *page = new QWidget;
    auto *column = new QVBoxLayout(page);
    column->setContentsMargins(16, 16, 16, 8);
    column->setSpacing(14);
    column->addLayout(row({m_tool, m_toolState}));
    column->addWidget(m_toolForms, 1);
    return page;
}

void SettingsDialog::offerTools()
{
    std::vector<ToolStatus> tools = m_session.status().tools;
    std::ranges::stable_partition(tools, &ToolStatus::isInUse);
    if (!tools.empty() && m_tool->count() != std::ssize(tools)) {
        std::vector<ChoiceBox::Choice> choices;
        choices.reserve(tools.size());
        for (const ToolStatus &tool : tools)
            choices.push_back({.label = tool.name, .value = tool.key.text});
        m_tool->setChoices(choices);
        m_tool->setCurrentIndex(std::max(m_tool->currentIndex(), 0));
    }
    showTool();
}

QString SettingsDialog::foundText(const ToolStatus &tool)
{
    const QString found = tr("Found at %1").arg(printable(tool.path.value_or(QString())));
    return tool.quota ? found + u'\n' + Words::quota(*tool.quota) : found;
}

void SettingsDialog::showTool()
{
    const ToolStatus tool = Words::toolIn(m_session.status(), {m_tool->value()});
    m_toolState->setText(!m_session.engine.isConnected() ? tr("Start Hostler to see its tools.")
                         : tool.path                     ? foundText(tool)
                         : tool.install.isEmpty()        ? tr("Not found")
                                                         : tr("Not found. Install it with: %1").arg(tool.install));
    // Only now, because listing its models starts the tool.
    if (group() != SettingGroup::Tool || tool.key.text.isEmpty())
        return;
    QWidget *&page = m_forms[tool.key];
    if (!page) {
        m_toolForms->addWidget(page = new QWidget);
        QFormLayout *form = formIn(page);
        form->setContentsMargins(0, 0, 0, 0);
        std::map<SettingKind, ChoiceBox *> boxes;
        for (const auto &setting : toolSettings()) {
            // A command would replace a built-in tool with a plain one.
            if (!tool.isBuiltIn
                || (setting.key != std::string_view("command") && setting.key != std::string_view("base")))
                boxes[setting.kind] = addField(form, setting, {"tools", tool.key.text})->box();
        }
        // The form is newer than the button, which would otherwise come before it.
        setTabOrder(page->findChildren<SettingField *>().last()->editor(), m_close);
        showFile();
        m_offers[tool.key] =
            new ModelOffer(m_session, *boxes[SettingKind::Model], *boxes[SettingKind::Effort], tr("The tool's own"));
    }
    m_offers[tool.key]->setTool(tool.path ? tool.key : ToolKey());
    m_toolForms->setCurrentWidget(page);
}

void SettingsDialog::showFile()
{
    const auto settings = m_session.settings();
    m_tabs->setEnabled(bool(settings));
    if (!settings)
        return m_problem->sayError(settings.error());
    m_problem->say(Mark::Attention, printable(settings->warnings.mid(0, 3).join(u'\n')));
    for (SettingField *field : findChildren<SettingField *>())
        field->showFrom(*settings);
}

QString SettingsDialog::focusedField() const
{
    for (const SettingField *field : findChildren<SettingField *>()) {
        if (field->isAncestorOf(focusWidget()))
            return field->key();
    }
    return {};
}

void SettingsDialog::focusField(const QString &key)
{
    for (const SettingField *field : findChildren<SettingField *>()) {
        if (field->key() == key)
            field->editor()->setFocus();
    }
}

void SettingsDialog::closeEvent(QCloseEvent *event)
{
    commitAll() ? QDialog::closeEvent(event) : event->ignore();
}

/// Shows the first value that cannot be saved, if there is one.
bool SettingsDialog::commitAll()
{
    for (SettingField *field : findChildren<SettingField *>()) {
        if (field->commit())
            continue;
        for (int tab = 0; tab < m_tabs->count(); ++tab) {
            if (m_tabs->widget(tab)->isAncestorOf(field))
                m_tabs->setCurrentIndex(tab);
        }
        if (field->isVisible()) {
            field->editor()->setFocus();
            return false;
        }
    }
    return true;
}

void SettingsDialog::done(int result)
{
    // Leaving a field is what saves it.
    if (QWidget *editing = focusWidget())
        editing->clearFocus();
    QDialog::done(result);
}

} // namespace hostler::ui
