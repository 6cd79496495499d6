#include "cli/board_commands.h"
#include "cli/console.h"
#include "control/engine_starter.h"
#include "core/process.h"
#include "platform/terminal.h"
#include "platform/this_process.h"
#include "setup/browser_login.h"
#include "setup/server_address.h"
#include "setup/stock_daemon.h"

#include <QEventLoop>
#include <QTimer>

namespace hostler::cli {
namespace {

using setup::StockDaemon;

void openBrowser(const Environment &environment, const QString &address)
{
    const QString chosen = environment.value("BROWSER");
    QStringList words;
    for (const std::string &word : chosen.isEmpty() ? platform::urlOpener() : std::vector{chosen.toStdString()})
        words << QString::fromStdString(word);
    const auto program = environment.findProgram(words.takeFirst());
    if (program && (!chosen.isEmpty() || platform::hasDisplay()))
        launchProcess({.program = *program, .arguments = words << address, .environment = environment});
}

Result<QString> logInWithBrowser(Context &context, const NewBoard &request)
{
    HOSTLER_LET(app, context.engine.ask(
                         api::FindWebApp{request.server, request.brand.value_or(Brand::Multica), context.environment},
                         kPatiently));
    QEventLoop loop;
    QString token;
    HOSTLER_LET(login, setup::BrowserLogin::begin(app.address, [&](const QString &given) {
                    token = given;
                    loop.quit();
                }));
    printErrors(fill("Sign in with your browser:\n  %1\n", login->address()));
    if (!context.environment.value("SSH_CONNECTION").isEmpty() || !platform::hasDisplay()) {
        printErrors(
            fill("If the browser is on another machine, first run there: ssh -N -L %1:127.0.0.1:%1 THIS_MACHINE\n"
                 "Or make a token in the web app's settings, and pass it with --token-stdin.\n",
                 login->port()));
    }
    openBrowser(context.environment, login->address());
    QTimer::singleShot(std::chrono::minutes(5), &loop, &QEventLoop::quit);
    loop.exec();
    return token.isEmpty() ? failure("Nobody signed in within five minutes. Run setup again, or use --token-stdin.")
                           : Result<QString>(token);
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
    HOSTLER_TRY(stock.checkIsStopped());
    return true;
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
                           stocks.empty() ? QString() : stocks.front().server, setup::kHostedServer};
    candidates.removeAll(QString());
    HOSTLER_LET(server, setup::normalisedServer(candidates.first()));
    NewBoard request{.server = server,
                     .brand = brand ? brand : setup::brandOf(server),
                     .workspace = options.workspace,
                     .avoidsKeychain = options.avoidsKeychain};

    const auto match = std::ranges::find_if(stocks, [&](const StockDaemon &each) { return each.serves(server); });
    const bool isStocksServer = match != stocks.end();
    const StockDaemon *stock = isStocksServer ? &*match : stocks.empty() ? nullptr : &stocks.front();
    if (options.adopt.value_or(false) && !stock)
        return failure(
            "There is no stock daemon to take over from: ~/.multica/daemon.id and ~/.jiraya/daemon.id do not exist.");
    if (stock && (options.adopt || (isStocksServer && !known.contains(server)))) {
        HOSTLER_LET(adopts, wantsAdoption(*stock, options.adopt));
        if (adopts) {
            stock->handOver(request);
            for (const QString &line : stock->copySettings(context.profile, settings))
                printErrors(line + u'\n');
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
    if (setup::isInTheClear(request.server))
        printErrors("hostler: this address is not https, so your token and the tasks cross the network in the clear.\n",
                    Style::Warning);
    if (!context.profile.isEngineWanted())
        HOSTLER_TRY(context.profile.wantEngine(settingVariables(context.environment)));

    auto board = context.engine.call(api::AddBoard{request}, kPatiently);
    if (!board && board.error().kind == Error::Kind::NeedsLogin && !options.tokenFromInput) {
        HOSTLER_LET(token, logInWithBrowser(context, request));
        request.token = token;
        board = context.engine.call(api::AddBoard{request}, kPatiently);
    }
    if (!board)
        return board.error();
    context.json ? printJson(toJson(*board)) : print(boardTable({*board}));
    return board->problem.isEmpty() ? Exit::Success : Exit::Failure;
}

} // namespace hostler::cli
