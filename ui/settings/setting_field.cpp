#include "ui/settings/setting_field.h"

#include "core/secrets.h"
#include "ui/words.h"

#include <QLineEdit>
#include <QSpinBox>

namespace hostler::ui {
namespace {

using Kind = SettingKind;

constexpr const char *kNoLimit = "none";

} // namespace

SettingField::SettingField(Session &session, const SettingInfo &info, SettingKey key, const QStringList &choices)
    : m_session(session)
    , m_info(info)
    , m_key(std::move(key))
    , m_editor(makeEditor(choices))
{
    m_editor->setAccessibleName(label());
    QHBoxLayout *line = row({m_editor});
    if (info.kind == Kind::Folder || info.kind == Kind::File) {
        m_browse = browseButton(
            this, info.kind == Kind::Folder ? Pick::Folder : Pick::File,
            [this] { return m_session.environment.expandHome(typed()); },
            [this](const QString &path) {
                showValue(path);
                commit();
            });
        line->addWidget(m_browse);
    }
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 4);
    column->setSpacing(3);
    column->addLayout(line);
    column->addWidget(m_note);
}

QString SettingField::label() const
{
    return QCoreApplication::translate("Settings", m_info.label);
}

QWidget *SettingField::makeEditor(const QStringList &choices)
{
    if (m_info.kind == Kind::Count || m_info.kind == Kind::OptionalCount) {
        QSpinBox *spin = spinBox(m_info.kind == Kind::Count ? 1 : 0, kMostConcurrent);
        spin->setSpecialValueText(m_info.kind == Kind::Count ? QString() : labelOfChoice(kNoLimit));
        spin->setKeyboardTracking(false);
        connect(spin, &QSpinBox::valueChanged, this, &SettingField::commit);
        return spin;
    }
    if (m_info.kind == Kind::Text || m_info.kind == Kind::Folder || m_info.kind == Kind::File
        || m_info.kind == Kind::Words) {
        auto *line = new QLineEdit;
        connect(line, &QLineEdit::editingFinished, this, &SettingField::commit);
        return line;
    }
    const bool isClosed = m_info.kind == Kind::Choice || m_info.kind == Kind::Tool || m_info.kind == Kind::Tools;
    auto *made = new ChoiceBox(isClosed ? ChoiceBox::Typing::No : ChoiceBox::Typing::Allowed);
    made->setChoices(
        choicesFor(m_info.kind == Kind::Duration ? QStringList{kNoLimit, "2m", "10m", "30m", "1h", "2h", "8h"}
                   : m_info.kind == Kind::Age    ? QStringList{kNoLimit, "10m", "12h", "3d", "14d", "30d", "365d"}
                   : m_info.kind == Kind::Share  ? QStringList{kNoLimit, "10%", "20%", "30%", "50%"}
                                                 : choices));
    if (m_info.kind == Kind::Tool)
        connect(&m_session.engine, &EngineWatch::connected, made, [this, made] { made->setChoices(choicesFor({})); });
    connect(made, &ChoiceBox::chosen, this, &SettingField::commit);
    return made;
}

std::vector<ChoiceBox::Choice> SettingField::choicesFor(const QStringList &names) const
{
    std::vector<ChoiceBox::Choice> choices;
    for (const QString &name : names) {
        const bool isNever = (m_info.kind == Kind::Choice || m_info.kind == Kind::Share) && name == kNoLimit;
        choices.push_back({.label = isNever ? tr("Nothing") : labelOfChoice(name), .value = name});
    }
    if (m_info.kind == Kind::Tool) {
        choices.push_back({.label = tr("The first one found")});
        for (const ToolStatus &tool : m_session.status().toolsInUse())
            choices.push_back({.label = tool.name, .value = tool.key.text});
    }
    if (m_info.kind == Kind::Tools) {
        choices.push_back({.label = tr("None: its tasks wait")});
        for (const ToolStatus &tool : m_session.status().tools) {
            if (tool.path && tool.key.text != m_key.parts().value(1))
                choices.push_back({.label = tool.name, .value = settingText(QJsonArray{tool.key.text})});
        }
    }
    return choices;
}

QString SettingField::labelOfChoice(const QString &name)
{
    const QMap<QString, QString> labels{
        {kNoLimit, tr("No limit")},
        {"true", tr("Yes")},
        {"false", tr("No")},
        {nameOf(Permissions::Project), tr("Edit the project and run commands")},
        {nameOf(Permissions::Unrestricted), tr("Anything, with no sandbox")},
        {nameOf(Notifications::All), tr("Finished tasks, and problems")},
        {nameOf(Notifications::Problems), tr("Only problems")},
        {nameOf(Appearance::System), tr("As the system")},
        {nameOf(Appearance::Light), tr("Light")},
        {nameOf(Appearance::Dark), tr("Dark")},
        // Each language has its own name, for whoever cannot read the current one.
        {nameOf(Language::English), "English"},
        {nameOf(Language::Italian), "Italiano"},
        {nameOf(Language::Portuguese), "Português (Brasil)"},
    };
    return labels.value(name, name);
}

QString SettingField::typed() const
{
    if (const auto *spin = qobject_cast<QSpinBox *>(m_editor))
        return spin->value() == 0 ? QString() : QString::number(spin->value());
    return box() ? box()->value() : static_cast<QLineEdit *>(m_editor)->text().trimmed();
}

void SettingField::showValue(const QString &value)
{
    const QSignalBlocker blocker(m_editor);
    if (auto *spin = qobject_cast<QSpinBox *>(m_editor))
        return spin->setValue(value.toInt());
    if (box())
        return box()->setValue(value);
    auto *line = static_cast<QLineEdit *>(m_editor);
    line->setText(value);
    line->setCursorPosition(0);
    const bool hasSecret = Secrets::in({}, {value}).masked(value) != value;
    line->setEchoMode(hasSecret ? QLineEdit::PasswordEchoOnEdit : QLineEdit::Normal);
}

void SettingField::showFrom(const Settings &settings)
{
    // The file must not overwrite what the user is typing.
    if (m_unwritten > 0 || (m_saved && typed() != *m_saved))
        return;
    const QJsonValue value = m_key.show(settings);
    const QString text = value.isArray() && value.toArray().isEmpty() ? QString() : settingText(value);
    if (m_saved != text)
        showValue(text);
    m_saved = typed();
    if (auto *line = qobject_cast<QLineEdit *>(m_editor); line && m_info.kind == Kind::Words)
        line->setPlaceholderText(m_info.group == SettingGroup::Tool ? R"(["--flag", "value"])" : R"(["~/sdk"])");

    const QString variable = settings.overrideOf(m_key.text());
    m_editor->setEnabled(variable.isEmpty());
    if (m_browse)
        m_browse->setEnabled(variable.isEmpty());
    m_note->setTone(Label::Tone::Quiet);
    m_note->setText(variable.isEmpty() ? QCoreApplication::translate("Settings", m_info.help)
                                       : tr("Set by the variable %1, which overrides this setting.").arg(variable));
    m_editor->setAccessibleDescription(m_note->text());
}

bool SettingField::commit()
{
    const QString text = typed();
    if (!m_saved)
        return true;
    if (Settings probe; !text.isEmpty() && text != *m_saved) {
        if (const auto read = m_key.read(probe, text); !read) {
            showProblem(misuse("The value %1.", read.error()));
            return false;
        }
    }
    const auto showFile = [this] {
        if (const auto settings = m_session.settings())
            showFrom(*settings);
    };
    const QString before = std::exchange(*m_saved, text);
    if (before == text) {
        showFile();
        return true;
    }
    ++m_unwritten;
    m_session.changeSetting(m_key.text(), text.isEmpty() ? std::nullopt : std::optional(text), this,
                            [=, this](const Result<void> &written) {
                                --m_unwritten;
                                if (written)
                                    return showFile();
                                m_saved = before;
                                showProblem(written.error());
                            });
    return true;
}

void SettingField::showProblem(const Error &error)
{
    m_note->setTone(Label::Tone::Problem);
    m_note->setText(Words::error(error));
    m_editor->setAccessibleDescription(m_note->text());
}

} // namespace hostler::ui
