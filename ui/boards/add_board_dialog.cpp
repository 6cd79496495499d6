#include "ui/boards/add_board_dialog.h"

#include "setup/server_address.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QUrl>

namespace hostler::ui {

AddBoardDialog::AddBoardDialog(QWidget *parent, Session &session, const BoardId &board)
    : QDialog(parent)
    , m_session(session)
    , m_stocks(setup::StockDaemon::findAll(session.profile, session.environment, std::nullopt))
    , m_form(new QFormLayout)
    , m_server(new QLineEdit(m_stocks.empty() || m_stocks.front().server.isEmpty() ? setup::kHostedServer
                                                                                   : m_stocks.front().server))
    , m_token(new QLineEdit)
    , m_adopt(new QCheckBox(tr("Take over the id, login and settings of the stock daemon")))
    , m_copyLink(button(tr("Copy the link"), this, [this] { QApplication::clipboard()->setText(m_login->address()); }))
    , m_next(button({}, this, [this] { m_workspace->count() == 0 ? signIn() : add(); }))
{
    setWindowTitle(tr("Connect a board"));
    for (const BoardStatus &known : session.status().boards) {
        if (known.kind == BoardKind::Multica && m_wantedWorkspace.isEmpty())
            m_server->setText(known.server);
        if (known.id == board)
            m_wantedWorkspace = known.workspace;
    }
    m_brand->setChoices({{.label = tr("Automatic")},
                         {.label = "Multica", .value = nameOf(Brand::Multica)},
                         {.label = "Jiraya", .value = nameOf(Brand::Jiraya)}});
    m_token->setEchoMode(QLineEdit::Password);
    m_token->setPlaceholderText(tr("Leave empty to sign in with your browser"));
    m_adopt->setChecked(true);
    m_form->addRow(tr("Server"), m_server);
    m_form->addRow(tr("Kind"), m_brand);
    m_form->addRow(tr("Token"), m_token);
    m_form->addRow(tr("Workspace"), m_workspace);
    m_step->addButton(m_copyLink);
    auto *buttons = new QDialogButtonBox;
    buttons->addButton(m_next, QDialogButtonBox::AcceptRole);
    buttons->addButton(button(tr("Cancel"), this, [this] { reject(); }), QDialogButtonBox::RejectRole);
    buttons->addButton(button(tr("A Griglia application instead…"), this,
                              [this] {
                                  reject();
                                  emit m_session.grigliaWanted({});
                              }),
                       QDialogButtonBox::ResetRole);

    auto *column = new QVBoxLayout(this);
    column->setSpacing(10);
    column->addWidget(new Label(tr("Each AI tool on this machine becomes a private runtime of the workspace: only you "
                                   "can create agents on it.")));
    column->addLayout(m_form);
    for (QWidget *part : std::initializer_list<QWidget *>{m_adopt, m_warning, m_step})
        column->addWidget(part);
    column->addStretch();
    column->addWidget(buttons);
    m_next->setDefault(true);

    connect(m_server, &QLineEdit::textChanged, this, &AddBoardDialog::startOver);
    connect(m_token, &QLineEdit::textChanged, this, &AddBoardDialog::startOver);
    connect(m_brand, &ChoiceBox::chosen, this, &AddBoardDialog::startOver);
    connect(m_adopt, &QCheckBox::toggled, this, &AddBoardDialog::startOver);
    startOver();
    m_server->selectAll();
}

/// The one whose server this is, unless Hostler is there already.
const setup::StockDaemon *AddBoardDialog::stockDaemon() const
{
    const QString server = setup::normalisedServer(m_server->text()).valueOr({});
    const auto found = std::ranges::find_if(m_stocks, [&](const auto &stock) { return stock.serves(server); });
    const bool isKnown = std::ranges::count(m_session.status().boards, server, &BoardStatus::server) > 0;
    return isKnown || found == m_stocks.end() ? nullptr : &*found;
}

void AddBoardDialog::startOver()
{
    m_attempt = std::make_unique<QObject>();
    m_login.reset();
    m_workspace->clear();
    m_workspace->setEnabled(false);
    m_adopt->setVisible(stockDaemon() != nullptr);
    m_warning->say(Mark::Attention,
                   setup::isInTheClear(setup::normalisedServer(m_server->text()).valueOr({}))
                       ? tr("This address is not https, so your token and the tasks cross the network in the clear.")
                       : QString());
    m_step->hide();
    m_copyLink->hide();
    m_next->setText(tr("Sign in"));
    m_next->setEnabled(true);
}

void AddBoardDialog::signIn()
{
    const auto server = setup::normalisedServer(m_server->text());
    if (!server)
        return fail(server.error());
    const std::optional<Brand> brand = fromName<Brand>(m_brand->value());
    m_request = {.server = *server, .brand = brand ? brand : setup::brandOf(*server), .workspace = m_wantedWorkspace};
    if (const setup::StockDaemon *stock = stockDaemon(); stock && m_adopt->isChecked()) {
        if (const auto stopped = stock->checkIsStopped(); !stopped)
            return fail(stopped.error());
        stock->handOver(m_request);
    }
    const QString token = m_token->text().trimmed();
    if (!token.isEmpty())
        m_request.token = token;
    listWorkspaces(token.isEmpty());
}

void AddBoardDialog::listWorkspaces(bool mayUseBrowser)
{
    showStep(Mark::Waiting, tr("Asking the server…"));
    m_session.engine.call(api::ListWorkspaces{m_request}, m_attempt.get(),
                          [this, mayUseBrowser](const Result<api::Items<WorkspaceChoice>> &listed) {
                              if (listed)
                                  offer(listed->items);
                              else if (listed.error().kind == Error::Kind::NeedsLogin && mayUseBrowser)
                                  openBrowser();
                              else
                                  fail(listed.error());
                          });
}

void AddBoardDialog::openBrowser()
{
    const auto onToken = [this, attempt = QPointer(m_attempt.get())](const QString &token) {
        if (!attempt)
            return;
        m_request.token = token;
        raise();
        activateWindow();
        listWorkspaces(false);
    };
    const api::FindWebApp request{m_request.server, m_request.brand.value_or(Brand::Multica), m_session.environment};
    m_session.engine.call(request, m_attempt.get(), [this, onToken](const Result<api::Address> &app) {
        auto login = app ? setup::BrowserLogin::begin(app->address, onToken) : app.error();
        if (!login)
            return fail(login.error());
        m_login = std::move(*login);
        const bool isOpen = openWebAddress(QUrl(m_login->address()));
        showStep(Mark::Waiting, isOpen ? tr("Sign in with your browser. Hostler waits for it.")
                                       : tr("No browser could be opened. Copy the link, and open it in one."));
        m_copyLink->show();
    });
}

void AddBoardDialog::offer(const std::vector<WorkspaceChoice> &workspaces)
{
    if (workspaces.empty())
        return fail(failure("You have no workspace on this server. Make one in its web app, and sign in again."));
    std::vector<ChoiceBox::Choice> choices;
    QString first;
    for (const WorkspaceChoice &workspace : workspaces) {
        choices.push_back(
            {.label = headline(fill("%1 (%2)", workspace.name, workspace.slug), 80), .value = workspace.id});
        const bool isNew = std::ranges::count(m_session.status().boards, workspace.id, &BoardStatus::workspace) == 0;
        if (workspace.id == m_request.workspace || (first.isEmpty() && isNew))
            first = workspace.id;
    }
    m_workspace->setChoices(choices);
    m_workspace->setValue(first.isEmpty() ? workspaces.front().id : first);
    m_workspace->setEnabled(true);
    m_workspace->setFocus();
    showStep(Mark::Good, tr("You are signed in. Choose the workspace."));
    m_next->setText(tr("Connect"));
    m_next->setEnabled(true);
}

void AddBoardDialog::add()
{
    m_request.workspace = m_workspace->value();
    showStep(Mark::Waiting, tr("Registering this machine…"));
    std::optional<setup::StockDaemon> stock;
    if (stockDaemon() && m_adopt->isChecked())
        stock = *stockDaemon();
    // The settings first: they name the runtimes.
    const auto copySettings = [stock, profile = m_session.profile, current = m_session.settings().valueOr({})] {
        return stock ? stock->copySettings(profile, current) : QStringList();
    };
    m_session.workers.run(m_attempt.get(), copySettings, [this](const QStringList &) {
        m_session.engine.call(api::AddBoard{m_request}, m_attempt.get(), [this](const Result<BoardStatus> &board) {
            if (!board)
                return fail(board.error());
            accept();
            emit m_session.openWanted({.page = Page::Boards});
        });
    });
}

void AddBoardDialog::showStep(Mark mark, const QString &text)
{
    m_next->setEnabled(false);
    m_copyLink->hide();
    m_step->say(mark, text);
}

void AddBoardDialog::fail(const Error &error)
{
    m_next->setEnabled(true);
    m_copyLink->hide();
    m_step->sayError(error);
}

} // namespace hostler::ui
