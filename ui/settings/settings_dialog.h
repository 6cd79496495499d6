#pragma once

#include "ui/settings/setting_field.h"

#include <QDialog>

class QFormLayout;
class QStackedWidget;
class QTabWidget;

namespace hostler::ui {

/// One field for each row of the settings table. It deletes itself when it is closed.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    explicit SettingsDialog(Session &session);

    SettingGroup group() const;
    void showGroup(SettingGroup group);
    void done(int result) override;
    void focusField(const QString &key);
    QString focusedField() const;

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    QWidget *makeGeneralPage(SettingGroup group);
    QWidget *makeToolsPage();
    void offerTools();
    static QString foundText(const ToolStatus &tool);
    void showTool();
    template <typename Owner>
    SettingField *addField(QFormLayout *form, const Setting<Owner> &setting, const QStringList &table);
    void showFile();
    bool commitAll();

    Session &m_session;
    Banner *m_problem = new Banner;
    QTabWidget *m_tabs;
    ChoiceBox *m_tool = new ChoiceBox(ChoiceBox::Typing::No);
    Label *m_toolState = new Label({}, Label::Tone::Quiet);
    QStackedWidget *m_toolForms;
    QPushButton *m_close;
    std::map<ToolKey, QWidget *> m_forms;
    std::map<ToolKey, ModelOffer *> m_offers;
};

} // namespace hostler::ui
