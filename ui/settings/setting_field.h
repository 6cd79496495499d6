#pragma once

#include "core/setting_table.h"
#include "ui/settings/choice_box.h"
#include "ui/widgets/parts.h"

namespace hostler::ui {

/// The editor of one row of the settings table, with its help below. A change is saved as soon as it is made.
class SettingField : public QWidget {
    Q_OBJECT

public:
    SettingField(Session &session, const SettingInfo &info, SettingKey key, const QStringList &choices);

    QString key() const { return m_key.text(); }
    QString label() const;
    QWidget *editor() const { return m_editor; }
    ChoiceBox *box() const { return qobject_cast<ChoiceBox *>(m_editor); }

    void showFrom(const Settings &settings);
    /// Returns false if what is typed is not a value of this setting.
    bool commit();

private:
    QWidget *makeEditor(const QStringList &choices);
    std::vector<ChoiceBox::Choice> choicesFor(const QStringList &names) const;
    static QString labelOfChoice(const QString &name);
    QString typed() const;
    void showValue(const QString &value);
    void showProblem(const Error &error);

    Session &m_session;
    const SettingInfo &m_info;
    SettingKey m_key;
    QWidget *m_editor;
    QPushButton *m_browse = nullptr;
    Label *m_note = new Label({}, Label::Tone::Quiet);
    std::optional<QString> m_saved; ///< What the editor showed when it last agreed with the file.
    int m_unwritten = 0;
};

} // namespace hostler::ui
