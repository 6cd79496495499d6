#pragma once

#include "ui/session.h"

#include <QComboBox>

namespace hostler::ui {

/// A combo box of values with labels. Its value stays when its choices change.
class ChoiceBox : public QComboBox {
    Q_OBJECT

public:
    enum class Typing { No, Allowed };

    struct Choice {
        QString label;
        QString value;
        QString tip;
    };

    explicit ChoiceBox(Typing typing);

    void setChoices(const std::vector<Choice> &choices);
    QString value() const;
    void setValue(const QString &value);

signals:
    /// By the user.
    void chosen();

protected:
    void wheelEvent(QWheelEvent *event) override;
};

/// Fills two boxes with the models that a tool lists, and the efforts of the chosen one. They stay free to type in.
class ModelOffer : public QObject {
public:
    /// `unset` names the empty value.
    ModelOffer(Session &session, ChoiceBox &model, ChoiceBox &effort, QString unset);

    void setTool(const ToolKey &tool);

private:
    void offer();

    Session &m_session;
    ChoiceBox &m_model;
    ChoiceBox &m_effort;
    QString m_unset;
    ToolKey m_tool;
    std::vector<Model> m_models;
};

} // namespace hostler::ui
