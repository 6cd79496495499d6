#include "boards/multica/web_app.h"

namespace hostler::multica {
namespace {

Result<QString> checkedWebApp(QString address)
{
    while (address.endsWith(u'/'))
        address.chop(1);
    if (!address.startsWith(u"http://") && !address.startsWith(u"https://"))
        return failure("The web app's address, \"%1\", is not a web address.", address);
    return address;
}

} // namespace

void findWebApp(Http &http, Brand brand, const Environment &environment, QObject *context, const Done<QString> &done)
{
    if (const QString given = environment.value(variableOf(brand, "APP_URL")); !given.isEmpty())
        return done(checkedWebApp(given));
    http.send({.path = "/api/config"}, context, [server = http.base().toString(), done](const HttpAnswer &config) {
        if (config.status == 0)
            return done(config.error());
        // A hosted service does not name its web app, which is at the API's address without "api.".
        done(checkedWebApp(config.json()[u"daemon_app_url"].toString(QString(server).replace("://api.", "://"))));
    });
}

void findPageOf(const Site &site, const Task &task, QObject *context, const Done<QString> &done)
{
    const QString page = task.page.isEmpty() ? QString("issues") : task.page;
    site.get("/api/workspaces/" + encoded(site.board.workspaceId), context,
             [&site, page, context, done](const HttpAnswer &workspace) {
                 if (!workspace.isOk())
                     return done(workspace.error());
                 const QString path = fill("/%1/%2", encoded(workspace.json()[u"slug"].toString()), page);
                 findWebApp(site.http, site.account.brand, Environment::current(), context,
                            [path, done](const Result<QString> &app) { done(app ? *app + path : app); });
             });
}

} // namespace hostler::multica
