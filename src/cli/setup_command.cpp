#include "cli/board_commands.h"
#include "cli/browser_login.h"
#include "cli/console.h"
#include "cli/stock_daemon.h"
#include "control/engine_starter.h"
#include "platform/terminal.h"

#include <QHostAddress>
#include <QUrl>

namespace hostler::cli {
namespace {

constexpr const char *kHostedServer = "https://api.multica.ai";

/// The stock daemon also takes the address of the WebSocket.
Result<QString> normalisedServer(const QString &typed)
{
    QUrl url(typed.contains(u"://") ? typed.trimmed() : "https://" + typed.trimmed(), QUrl::StrictMode);
    url.setScheme(url.scheme().replace("ws", "http"));
    if (!url.isValid() || url.host().isEmpty() || !url.userInfo().isEmpty()
        || (url.scheme() != u"http" && url.scheme() != u"https"))
        return misuse("--server needs an address such as https://multica.example.com, with no user or password.");
    QString server = url.toString(QUrl::RemoveQuery | QUrl::RemoveFragment | QUrl::StripTrailingSlash);
    return server.endsWith(u"/ws") ? server.chopped(3) : server;
}

QString fromVariables(const Environment &environment, const char *name)
{
    const QString jiraya = environment.value(variableOf(Brand::Jiraya, name));
    return jiraya.isEmpty() ? environment.value(variableOf(Brand::Multica, name)) : jiraya;
}

Result<bool> wantsAdoption(const StockDaemon &stock, std::optional<bool> answered)
{
    const QString question = fill(
        "The stock %1 daemon has been used here (%2). Take over its id, login and settings, so that its agents run "
        "under Hostler?",
        nameOf(stock.brand), stock.folder);
    if (!answered && !platform::isTerminal(platform::StandardStream::Input))
        return misuse("%1\nAdd --adopt for yes, or --no-adopt to register as a new machine.", question);
    if (!(answered ? *answered : confirm(question)))
        return false;
    if (const auto pid = stock.runningProcess())
        return failure("The stock daemon is running (process %1), and two workers must not share an id. Stop it first, "
                       "and turn its "
                       "autostart off: %2 daemon stop",
                       *pid, nameOf(stock.brand));
    return true;
}

void adoptSettings(Context &context, const StockDaemon &stock, const Settings &current)
{
    Context quiet{.profile = context.profile, .environment = context.environment};
    for (const auto &[key, value] : stock.settings.asKeyValueRange()) {
        if (current.sources.contains(key))
            continue;
        const Outcome set = setSetting(quiet, key, value);
        printErrors(set ? fill("Took over the setting %1 = %2\n", key, value)
                        : fill("Left a setting behind: %1\n", set.error().message));
    }
}

Result<NewBoard> requestFrom(Context &context, const SetupOptions &options, const Settings &settings)
{
    const std::optional<Brand> brand = fromName<Brand>(options.brand);
    const auto stocks = StockDaemon::findAll(context.profile, context.environment, brand);
    HOSTLER_LET(status, context.engine.ask(api::Status()));
    QStringList known;
    for (const BoardStatus &board : status.boards)
        known << board.server;
    known.removeAll(QString());
    known.removeDuplicates();

    QStringList candidates{options.server, fromVariables(context.environment, "SERVER_URL"),
                           known.size() == 1 ? known.first() : QString(),
                           stocks.empty() ? QString() : stocks.front().server, kHostedServer};
    candidates.removeAll(QString());
    HOSTLER_LET(server, normalisedServer(candidates.first()));
    NewBoard request{.server = server, .brand = brand, .workspace = options.workspace};
    if (!request.brand && QUrl(server).host().contains(nameOf(Brand::Jiraya)))
        request.brand = Brand::Jiraya;

    const auto match = std::ranges::find(
        stocks, server, [](const StockDaemon &each) { return normalisedServer(each.server).valueOr({}); });
    const bool isStocksServer = match != stocks.end();
    const StockDaemon *stock = isStocksServer ? &*match : stocks.empty() ? nullptr : &stocks.front();
    if (options.adopt.value_or(false) && !stock)
        return failure(
            "There is no stock daemon to take over from: ~/.multica/daemon.id and ~/.jiraya/daemon.id do not exist.");
    if (stock && (options.adopt || (isStocksServer && !known.contains(server)))) {
        HOSTLER_LET(adopts, wantsAdoption(*stock, options.adopt));
        if (adopts) {
            request.brand = stock->brand;
            request.daemonId = stock->daemonId;
            // A token goes only to the server that it is from.
            request.token = isStocksServer ? stock->token : QString();
            request.workspace = request.workspace.isEmpty() ? stock->workspaceId : request.workspace;
            adoptSettings(context, *stock, settings);
        }
    }
    if (options.tokenFromInput) {
        HOSTLER_LET(token, readInput(1 << 20));
        request.token = token.trimmed();
        if (request.token.isEmpty() || request.token.simplified().contains(u' '))
            return misuse("Standard input must hold the token, and nothing else.");
    }
    return request;
}

} // namespace

Outcome setUp(Context &context, const SetupOptions &options)
{
    HOSTLER_LET(settings, checkedSettings(context, context.environment));
    HOSTLER_LET(request, requestFrom(context, options, settings));
    const QUrl url(request.server);
    if (url.scheme() == u"http" && url.host() != u"localhost" && !QHostAddress(url.host()).isLoopback())
        printErrors("hostler: this address is not https, so your token and the tasks cross the network in the clear.\n",
                    Style::Warning);
    if (!context.profile.isEngineWanted())
        HOSTLER_TRY(context.profile.wantEngine(settingVariables(context.environment)));

    auto board = context.engine.call(api::AddBoard{request}, kPatiently);
    if (!board && board.error().kind == Error::Kind::NeedsLogin && !options.tokenFromInput) {
        HOSTLER_LET(token, logInWithBrowser(context, settings, request.server, request.brand.value_or(Brand::Multica)));
        request.token = token;
        board = context.engine.call(api::AddBoard{request}, kPatiently);
    }
    if (!board)
        return board.error();
    context.json ? printJson(toJson(*board)) : print(boardTable({*board}));
    return board->problem.isEmpty() ? Exit::Success : Exit::Failure;
}

} // namespace hostler::cli
