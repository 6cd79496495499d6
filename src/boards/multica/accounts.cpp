#include "boards/multica/accounts.h"

#include "boards/multica/web_app.h"
#include "core/json.h"
#include "core/log.h"
#include "store/rows.h"

#include <QDir>
#include <QUuid>

namespace hostler::multica {

using namespace std::chrono_literals;

/// One `setup`, on its way through the server.
struct Accounts::Signup {
    NewBoard request;
    std::function<void(const Error &)> fail;
    Done<std::vector<WorkspaceChoice>> onlyList; ///< If set, it ends here once the workspaces are known.
    Done<BoardStatus> done;
    Account account;
    StoredBoard board;
    QPointer<Http> http;

    // Later, because the last reference goes inside one of its callbacks.
    ~Signup()
    {
        if (http)
            http->deleteLater();
    }
};

Accounts::Accounts(const BoardServices &services, std::function<void(Board &)> onBoard)
    : m_services(services)
    , m_onBoard(std::move(onBoard))
    , m_vault(services.profile)
{
}

Result<std::unique_ptr<Accounts>> Accounts::load(const BoardServices &services, std::function<void(Board &)> onBoard)
{
    std::unique_ptr<Accounts> accounts(new Accounts(services, std::move(onBoard)));
    HOSTLER_LET(stored, selectAll<Account>(services.store.database(), "FROM accounts ORDER BY server"));
    for (const Account &account : stored) {
        HOSTLER_LET(boards, selectAll<StoredBoard>(services.store.database(),
                                                   "FROM boards WHERE server = ? ORDER BY id", {account.server}));
        if (boards.empty())
            continue;
        HOSTLER_LET(connection, accounts->connectionFor(account));
        for (const StoredBoard &board : boards)
            accounts->m_onBoard(connection->add(board));
    }
    // An engine may have died between a claim's file and its row, in either direction.
    for (const QFileInfo &file : QDir(services.profile.claimsFolder()).entryInfoList(QDir::Files)) {
        const auto tasks = services.store.tasksStartingWith(file.fileName());
        if (tasks && (tasks->empty() || tasks->front().delivery != Delivery::Pending))
            QFile::remove(file.filePath());
    }
    return accounts;
}

void Accounts::start()
{
    if (std::exchange(m_isStarted, true))
        return;
    for (const auto &connection : m_connections)
        connection->start();
}

void Accounts::leave(const std::function<void()> &done)
{
    auto *look = new QTimer(this);
    look->callOnTimeout(this, [this, look, done, deadline = QDeadlineTimer(3s)] {
        if (m_isStarted && std::ranges::any_of(workspaces(), &Workspace::hasResultsToDeliver) && !deadline.hasExpired())
            return look->start(20ms);
        look->stop();
        const auto pending = std::make_shared<std::size_t>(workspaces().size() + 1);
        const auto countDown = [pending, done] {
            if (--*pending == 0)
                done();
        };
        for (const auto &connection : m_connections) {
            connection->fallSilent();
            for (const auto &workspace : connection->workspaces())
                connection->deregister(*workspace, countDown);
        }
        countDown();
    });
    look->start(0);
}

std::vector<Workspace *> Accounts::workspaces() const
{
    std::vector<Workspace *> all;
    for (const auto &connection : m_connections) {
        for (const auto &workspace : connection->workspaces())
            all.push_back(workspace.get());
    }
    return all;
}

Result<Workspace *> Accounts::find(const BoardId &board) const
{
    const std::vector<Workspace *> all = workspaces();
    if (all.empty() && board.text.isEmpty())
        return failure("No workspace is set up. Add one with: %1",
                       m_services.profile.command("setup --workspace SLUG"));
    if (board.text.isEmpty() && all.size() == 1)
        return all.front();
    const auto found = std::ranges::find(all, board, &Workspace::id);
    if (found != all.end())
        return *found;
    return failure(board.text.isEmpty() ? "Name one workspace with --board%1. See: %2"
                                        : "No board has the id \"%1\". See: %2",
                   board, m_services.profile.command("board list"));
}

Connection *Accounts::connectionTo(const QString &server) const
{
    const auto found =
        std::ranges::find(m_connections, server, [](const auto &connection) { return connection->account().server; });
    return found == m_connections.end() ? nullptr : found->get();
}

Result<Connection *> Accounts::connectionFor(const Account &account)
{
    if (Connection *known = connectionTo(account.server))
        return known;
    if (!m_agentPort) {
        HOSTLER_LET(opened, AgentPort::open(m_services.profile, [this](const QString &token) -> Job * {
                        for (const Workspace *workspace : workspaces()) {
                            if (Job *job = workspace->runningJobWith(token))
                                return job;
                        }
                        return nullptr;
                    }));
        m_agentPort = std::move(opened);
        connect(&m_wakeWatch.emplace(), &platform::WakeWatch::woke, this, [this] {
            for (const auto &connection : m_connections)
                connection->reconnect();
        });
    }
    return m_connections.emplace_back(std::make_unique<Connection>(m_services, m_vault, account, m_agentPort->port()))
        .get();
}

std::shared_ptr<Accounts::Signup> Accounts::newSignup(const NewBoard &request,
                                                      const std::function<void(const Error &)> &fail)
{
    const auto settings = m_services.settings.forEngine();
    if (!settings) {
        fail(settings.error());
        return nullptr;
    }
    auto signup = std::make_shared<Signup>();
    signup->request = request;
    signup->fail = fail;
    signup->http = new Http(QUrl(request.server), Network(*settings, Environment::current()));
    signup->http->setParent(this);
    return signup;
}

void Accounts::findWebApp(const QString &server, Brand brand, const Environment &caller, const Done<QString> &done)
{
    if (const auto signup = newSignup({.server = server}, done))
        multica::findWebApp(*signup->http, brand, caller, this,
                            [signup, done](const Result<QString> &app) { done(app); });
}

void Accounts::listWorkspaces(const NewBoard &request, const Done<std::vector<WorkspaceChoice>> &done)
{
    if (const auto signup = newSignup(request, done)) {
        signup->onlyList = done;
        signIn(signup);
    }
}

void Accounts::add(const NewBoard &request, const Done<BoardStatus> &done)
{
    if (const auto signup = newSignup(request, done)) {
        signup->done = done;
        signIn(signup);
    }
}

void Accounts::signIn(const std::shared_ptr<Signup> &signup)
{
    const NewBoard &request = signup->request;
    Connection *known = connectionTo(request.server);
    const auto earlier =
        selectAll<Account>(m_services.store.database(), "FROM accounts WHERE server = ?", {request.server}).valueOr({});
    signup->account = known ? known->account()
                            : Account{.server = request.server,
                                      .daemonId = earlier.empty() ? QUuid::createUuid().toString(QUuid::WithoutBraces)
                                                                  : earlier.front().daemonId};
    signup->account.brand = request.brand.value_or(signup->account.brand);
    if (!request.daemonId.isEmpty())
        signup->account.daemonId = request.daemonId;
    if (!request.token.isEmpty()) {
        signup->account.tokenId.clear();
        signup->http->setToken(request.token);
        return identify(signup);
    }
    if (!known)
        return signup->fail(
            Error::of(Error::Kind::NeedsLogin, phrase("Hostler is not signed in to %1.", request.server)));
    const TokenPlace place = known->account().tokenPlace;
    m_vault.read(request.server, place, [this, signup, place](const Result<QString> &token) {
        if (!token && place == TokenPlace::Keychain)
            return signup->fail(
                failure("The keychain does not give the token (%1). Unlock it and try again, or pass a new one%2.",
                        token.error(), forTerminal(" with --token-stdin")));
        signup->http->setToken(token.valueOr({}));
        identify(signup);
    });
}

void Accounts::ask(const std::shared_ptr<Signup> &signup, const HttpCall &call,
                   const std::function<void(const QJsonValue &)> &then)
{
    signup->http->send(call, this, [signup, then](const HttpAnswer &answer) {
        if (answer.isOk())
            return then(answer.json());
        if (answer.needsLogin())
            return signup->fail(
                Error::of(Error::Kind::NeedsLogin,
                          phrase("The server does not take this token. Make a new one in its settings.")));
        signup->fail(answer.status == 0 || answer.isRefusal()
                         ? answer.error()
                         : failure("%1 Check that %2 is the address of the API, not of the web app.", answer.error(),
                                   signup->request.server));
    });
}

void Accounts::identify(const std::shared_ptr<Signup> &signup)
{
    ask(signup, {.path = "/api/me"}, [this, signup](const QJsonValue &user) {
        Account &account = signup->account;
        const QString id = user[u"id"].toString();
        if (id.isEmpty())
            return signup->fail(failure(
                "%1 does not answer as a Multica or Jiraya server. Give the address of its API.", account.server));
        if (!account.userId.isEmpty() && account.userId != id)
            return signup->fail(
                failure("This profile is signed in to that server as %1. Use another --profile, or log out first.",
                        account.userName));
        account.userId = id;
        account.userName = headline(user[u"name"].toString(), 80);
        ask(signup, {.path = "/api/workspaces"}, [this, signup](const QJsonValue &listed) {
            const auto choices = fromJson<std::vector<WorkspaceChoice>>(listed).valueOr({});
            signup->onlyList ? signup->onlyList(choices) : chooseWorkspace(signup, choices);
        });
    });
}

void Accounts::chooseWorkspace(const std::shared_ptr<Signup> &signup, const std::vector<WorkspaceChoice> &choices)
{
    const QString wanted = signup->request.workspace.trimmed().toLower();
    QStringList slugs;
    for (const WorkspaceChoice &choice : choices) {
        slugs << choice.slug;
        if (choice.slug == wanted || choice.id == wanted || (wanted.isEmpty() && choices.size() == 1))
            signup->board = {.id = {slugOf(choice.slug)},
                             .server = signup->account.server,
                             .workspaceId = choice.id,
                             .name = headline(choice.name, 80)};
    }
    if (slugs.isEmpty())
        return signup->fail(failure("You are in no workspace on this server. Make or join one there first."));
    if (signup->board.workspaceId.isEmpty())
        return signup->fail(
            wanted.isEmpty()
                ? failure("Give --workspace one of yours on this server: %1", slugs.join(", "))
                : failure("You are in no workspace \"%1\" on this server. Yours are: %2", wanted, slugs.join(", ")));
    // A browser's login lasts a month and cannot be renewed, so it is traded for a token that can.
    if (signup->http->token().count(u'.') != 2)
        return keepToken(signup);
    const QJsonObject body{{"name", "Hostler on " + m_services.settings.forEngine().valueOr({}).deviceName},
                           {"expires_in_days", 90}};
    ask(signup, {.method = "POST", .path = "/api/tokens", .body = body}, [this, signup](const QJsonValue &made) {
        signup->account.tokenId = made[u"id"].toString();
        signup->http->setToken(made[u"token"].toString());
        keepToken(signup);
    });
}

void Accounts::keepToken(const std::shared_ptr<Signup> &signup)
{
    const auto onKept = [this, signup](const Result<TokenPlace> &place) {
        signup->account.tokenPlace = place.valueOr(TokenPlace::File);
        if (const auto enrolled = place ? enrol(signup) : place.error(); !enrolled)
            signup->fail(enrolled.error());
    };
    const QString server = signup->account.server;
    if (!signup->request.avoidsKeychain)
        return m_vault.save(server, signup->http->token(), onKept);
    const Connection *earlier = connectionTo(server);
    const Result<TokenPlace> place = m_vault.saveInFile(server, signup->http->token());
    if (place && earlier && earlier->account().tokenPlace == TokenPlace::Keychain)
        m_vault.remove(server, TokenPlace::Keychain, [](const Result<void> &) {});
    onKept(place);
}

Result<void> Accounts::enrol(const std::shared_ptr<Signup> &signup)
{
    StoredBoard &board = signup->board;
    Workspace *workspace = nullptr;
    bool idIsTaken = board.id == BoardStatus::localId();
    for (Workspace *other : workspaces()) {
        const StoredBoard &theirs = other->site().board;
        workspace = theirs.server == board.server && theirs.workspaceId == board.workspaceId ? other : workspace;
        idIsTaken |= theirs.id == board.id;
    }
    if (workspace)
        board.id = workspace->id();
    else if (idIsTaken)
        board.id.text += u'-' + digestOf(board.server + board.workspaceId, 4);
    Database &database = m_services.store.database();
    HOSTLER_TRY(database.transaction([&]() -> Result<void> {
        HOSTLER_TRY(insertRow(database, "accounts", signup->account));
        return workspace ? Result<void>() : insertRow(database, "boards", board);
    }));
    HOSTLER_LET(connection, connectionFor(signup->account));
    if (!workspace) {
        workspace = &connection->add(board);
        m_onBoard(*workspace);
    }
    connect(
        connection, &Connection::synced, workspace, [workspace, done = signup->done] { done(workspace->status()); },
        Qt::SingleShotConnection);
    connection->signIn(signup->account, signup->http->token());
    return {};
}

void Accounts::remove(const BoardId &board, const Done<QString> &done)
{
    const auto found = find(board);
    if (!found)
        return done(found.error());
    Workspace *workspace = *found;
    const Error busy = stillHasTasks(m_services.profile, board);
    if (workspace->hasUnfinishedTasks())
        return done(busy);
    Connection *connection = connectionTo(workspace->site().board.server);
    connection->deregister(*workspace, [this, connection, alive = QPointer(workspace), board, busy, done] {
        if (!alive || alive->hasUnfinishedTasks())
            return done(busy);
        const auto erased = m_services.store.transaction([&]() -> Result<void> {
            HOSTLER_TRY(m_services.requests.forgetAll(board));
            HOSTLER_TRY(m_services.store.database().run("DELETE FROM guest_rules WHERE board = ?", {toSql(board)}));
            return m_services.store.database().run("DELETE FROM boards WHERE id = ?", {toSql(board)});
        });
        if (!erased)
            return done(erased.error());
        alive->abandonResults();
        connection->remove(*alive);
        connection->workspaces().empty() ? signOut(*connection, done)
                                         : done(fill("Removed %1. Its tasks' work stays.", board));
    });
}

void Accounts::signOut(Connection &connection, const Done<QString> &done)
{
    const Account account = connection.account();
    // The account's row stays: it has the id that the server's agents are bound to.
    const auto forget = [this, account, done] {
        m_vault.remove(account.server, account.tokenPlace, [this, account, done](const Result<void> &removed) {
            std::erase_if(m_connections, [&](const auto &each) {
                return each->account().server == account.server && each->workspaces().empty();
            });
            done(removed ? Result<QString>(fill("Signed out of %1. The tasks' work stays.", account.server))
                         : removed.error());
        });
    };
    connection.fallSilent();
    if (account.tokenId.isEmpty() || connection.http().token().isEmpty())
        return forget();
    connection.http().send({.method = "DELETE", .path = "/api/tokens/" + encoded(account.tokenId), .silenceLimit = 5s},
                           this, [forget](const HttpAnswer &) { forget(); });
}

} // namespace hostler::multica
