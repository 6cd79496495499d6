#pragma once

#include "ui/settings/choice_box.h"
#include "ui/widgets/parts.h"

#include <QDialog>

class QLineEdit;
class QSpinBox;

namespace hostler::ui {

/// Adds one agent of a Griglia application, or changes it.
class GrigliaDialog : public QDialog {
    Q_OBJECT

public:
    /// With no board, it adds one.
    GrigliaDialog(QWidget *parent, Session &session, const BoardId &board);

private:
    QLayout *makeForm();
    void showConfig(const GrigliaConfig &config);
    void followChoices();
    Result<GrigliaConfig> typedConfig() const;
    void save(bool mustAnswer);

    Session &m_session;
    GrigliaConfig m_config;
    QLineEdit *m_folder;
    QPushButton *m_browse = nullptr;
    QLineEdit *m_agent;
    ChoiceBox *m_driver = new ChoiceBox(ChoiceBox::Typing::No);
    QLineEdit *m_command;
    ChoiceBox *m_model = new ChoiceBox(ChoiceBox::Typing::Allowed);
    ChoiceBox *m_effort = new ChoiceBox(ChoiceBox::Typing::Allowed);
    ModelOffer *m_offer;
    ChoiceBox *m_transport = new ChoiceBox(ChoiceBox::Typing::No);
    QLineEdit *m_container;
    QLineEdit *m_php;
    QLineEdit *m_path;
    QSpinBox *m_parallel;
    QSpinBox *m_interval;
    QSpinBox *m_retryDelay;
    Banner *m_step = new Banner;
    QPushButton *m_save;
    QPushButton *m_saveAnyway;
};

} // namespace hostler::ui
