#include "cli/browser_login.h"

#include "cli/console.h"
#include "net/http.h"
#include "net/loopback_server.h"
#include "platform/this_process.h"

#include <QEventLoop>
#include <QProcess>
#include <QTimer>
#include <QUuid>

namespace hostler::cli {
namespace {

Result<QString> webAppOf(const Context &context, const Settings &settings, const QString &server, Brand brand)
{
    QString app = context.environment.value(variableOf(brand, "APP_URL"));
    if (app.isEmpty()) {
        const HttpAnswer config =
            Http(QUrl(server), Network(settings, context.environment)).wait({.path = "/api/config"});
        if (config.status == 0)
            return config.error();
        // A hosted service does not name its web app, which is at the API's address without "api.".
        app = config.json()[u"daemon_app_url"].toString(QString(server).replace("://api.", "://"));
    }
    while (app.endsWith(u'/'))
        app.chop(1);
    if (!app.startsWith(u"http://") && !app.startsWith(u"https://"))
        return failure("The web app's address, \"%1\", is not a web address. Use --token-stdin.", app);
    return app;
}

void openBrowser(const Environment &environment, const QString &address)
{
    const QString chosen = environment.value("BROWSER");
    const auto program = environment.findProgram(chosen.isEmpty() ? platform::urlOpener() : chosen);
    if (!program || (chosen.isEmpty() && !platform::hasDisplay()))
        return;
    QProcess browser;
    browser.setProgram(*program);
    browser.setArguments({address});
    browser.setStandardOutputFile(QProcess::nullDevice());
    browser.setStandardErrorFile(QProcess::nullDevice());
    browser.startDetached();
}

} // namespace

Result<QString> logInWithBrowser(const Context &context, const Settings &settings, const QString &server, Brand brand)
{
    HOSTLER_LET(app, webAppOf(context, settings, server, brand));
    const QString state = QUuid::createUuid().toString(QUuid::Id128);
    QEventLoop loop;
    QString token;
    const auto onCallback = [&](const LoopbackServer::Request &request) -> LoopbackServer::Response {
        if (request.path != u"/callback" || request.query["state"] != state || request.query["token"].isEmpty())
            return {.status = 400, .body = "This is not the sign-in that Hostler is waiting for."};
        QMetaObject::invokeMethod(&loop, [&, given = request.query["token"]] {
            token = given;
            loop.quit();
        });
        return {.body = "Hostler is signed in. You can close this tab."};
    };
    HOSTLER_LET(callback, LoopbackServer::listen(0, onCallback));
    const int port = callback->port();
    const QString address =
        fill("%1/login?cli_callback=%2&cli_state=%3", app, encoded(fill("http://localhost:%1/callback", port)), state);
    printErrors(fill("Sign in with your browser:\n  %1\n", address));
    if (!context.environment.value("SSH_CONNECTION").isEmpty() || !platform::hasDisplay()) {
        printErrors(
            fill("If the browser is on another machine, first run there: ssh -N -L %1:127.0.0.1:%1 THIS_MACHINE\n"
                 "Or make a token in the web app's settings, and pass it with --token-stdin.\n",
                 port));
    }
    openBrowser(context.environment, address);
    QTimer::singleShot(std::chrono::minutes(5), &loop, &QEventLoop::quit);
    loop.exec();
    return token.isEmpty() ? failure("Nobody signed in within five minutes. Run setup again, or use --token-stdin.")
                           : Result<QString>(token);
}

} // namespace hostler::cli
