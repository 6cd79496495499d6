#include "ui/settings/choice_box.h"

#include "ui/widgets/parts.h"

#include <QLineEdit>
#include <QWheelEvent>

namespace hostler::ui {

ChoiceBox::ChoiceBox(Typing typing)
{
    setEditable(typing == Typing::Allowed);
    setInsertPolicy(QComboBox::NoInsert);
    setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(this, &QComboBox::activated, this, [this] {
        setValue(value());
        emit chosen();
    });
    if (!isEditable())
        return;
    setCompleter(nullptr); // It would turn a model's name into a longer one.
    connect(lineEdit(), &QLineEdit::editingFinished, this, &ChoiceBox::chosen);
}

void ChoiceBox::setChoices(const std::vector<Choice> &choices)
{
    const QString typed = currentText();
    const QString kept = value();
    const bool isTyping = isEditable() && lineEdit()->isModified();
    clear();
    for (const Choice &choice : choices) {
        addItem(choice.label, choice.value);
        setItemData(count() - 1, plainTip(choice.tip), Qt::ToolTipRole);
        if (choice.value.isEmpty() && isEditable())
            lineEdit()->setPlaceholderText(choice.label);
    }
    setValue(kept);
    if (isTyping) {
        setEditText(typed);
        lineEdit()->setModified(true);
    }
}

QString ChoiceBox::value() const
{
    const int index = isEditable() ? findText(currentText()) : currentIndex();
    return itemData(index).isValid() ? itemData(index).toString() : currentText().trimmed();
}

void ChoiceBox::setValue(const QString &value)
{
    if (!isEditable() && findData(value) < 0 && !value.isEmpty())
        addItem(value, value);
    setCurrentIndex(findData(value));
    if (isEditable())
        setEditText(currentIndex() < 0 || value.isEmpty() ? value : itemText(currentIndex()));
}

/// Scrolling past it must not change a setting.
void ChoiceBox::wheelEvent(QWheelEvent *event)
{
    event->ignore();
}

ModelOffer::ModelOffer(Session &session, ChoiceBox &model, ChoiceBox &effort, QString unset)
    : QObject(&model)
    , m_session(session)
    , m_model(model)
    , m_effort(effort)
    , m_unset(std::move(unset))
{
    connect(&model, &ChoiceBox::chosen, this, &ModelOffer::offer, Qt::QueuedConnection);
    offer();
}

void ModelOffer::setTool(const ToolKey &tool)
{
    if (std::exchange(m_tool, tool) == tool)
        return;
    m_models.clear();
    offer();
    m_session.engine.call(api::ListModels{tool}, this, [this, tool](const Result<api::Items<Model>> &listed) {
        if (!listed || tool != m_tool)
            return;
        m_models = listed->items;
        offer();
    });
}

void ModelOffer::offer()
{
    std::vector<ChoiceBox::Choice> models{{.label = m_unset}};
    const bool isListed = std::ranges::count(m_models, m_model.value(), &Model::id) > 0;
    QStringList levels;
    for (const Model &model : m_models) {
        models.push_back({.label = headline(model.id, 80), .value = model.id, .tip = model.label});
        if (!isListed || model.id == m_model.value())
            levels += model.efforts;
    }
    levels.removeDuplicates();
    std::vector<ChoiceBox::Choice> efforts{{.label = m_unset}};
    for (const QString &level : std::as_const(levels))
        efforts.push_back({.label = headline(level, 40), .value = level});
    if (m_model.count() != std::ssize(models))
        m_model.setChoices(models);
    m_effort.setChoices(efforts);
}

} // namespace hostler::ui
