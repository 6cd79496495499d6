#pragma once

#include "setup/browser_login.h"
#include "setup/stock_daemon.h"
#include "ui/settings/choice_box.h"
#include "ui/widgets/parts.h"

#include <QDialog>

class QCheckBox;
class QFormLayout;
class QLineEdit;

namespace hostler::ui {

/// Signs in to a Multica or Jiraya server, then adds one of the user's workspaces there.
class AddBoardDialog : public QDialog {
    Q_OBJECT

public:
    /// With a board, it starts from that one's server and workspace.
    AddBoardDialog(QWidget *parent, Session &session, const BoardId &board);

private:
    void startOver();
    void signIn();
    void listWorkspaces(bool mayUseBrowser);
    void openBrowser();
    void offer(const std::vector<WorkspaceChoice> &workspaces);
    void add();
    void showStep(Mark mark, const QString &text);
    void fail(const Error &error);
    const setup::StockDaemon *stockDaemon() const;

    Session &m_session;
    std::vector<setup::StockDaemon> m_stocks;
    QString m_wantedWorkspace;
    NewBoard m_request;
    std::unique_ptr<QObject> m_attempt; ///< Replacing it drops the answers that are under way.
    std::unique_ptr<setup::BrowserLogin> m_login;

    QFormLayout *m_form;
    QLineEdit *m_server;
    ChoiceBox *m_brand = new ChoiceBox(ChoiceBox::Typing::No);
    QLineEdit *m_token;
    QCheckBox *m_adopt;
    ChoiceBox *m_workspace = new ChoiceBox(ChoiceBox::Typing::No);
    Banner *m_warning = new Banner;
    Banner *m_step = new Banner;
    QPushButton *m_copyLink;
    QPushButton *m_next;
};

} // namespace hostler::ui
