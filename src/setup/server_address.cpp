#include "setup/server_address.h"

#include <QHostAddress>
#include <QUrl>

namespace hostler::setup {

Result<QString> normalisedServer(const QString &typed)
{
    QUrl url(typed.contains(u"://") ? typed.trimmed() : "https://" + typed.trimmed(), QUrl::StrictMode);
    // The stock daemon also takes the address of the WebSocket.
    url.setScheme(url.scheme().replace("ws", "http"));
    if (!url.isValid() || url.host().isEmpty() || !url.userInfo().isEmpty()
        || (url.scheme() != u"http" && url.scheme() != u"https"))
        return misuse("The server needs an address such as https://multica.example.com, with no user or password.");
    QString server = url.toString(QUrl::RemoveQuery | QUrl::RemoveFragment | QUrl::StripTrailingSlash);
    return server.endsWith(u"/ws") ? server.chopped(3) : server;
}

bool isInTheClear(const QString &server)
{
    const QUrl url(server);
    return url.scheme() == u"http" && url.host() != u"localhost" && !QHostAddress(url.host()).isLoopback();
}

std::optional<Brand> brandOf(const QString &server)
{
    return QUrl(server).host().contains(nameOf(Brand::Jiraya)) ? std::optional(Brand::Jiraya) : std::nullopt;
}

} // namespace hostler::setup
