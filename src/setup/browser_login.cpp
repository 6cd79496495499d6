#include "setup/browser_login.h"

#include "net/http.h"

#include <QCoreApplication>
#include <QUuid>

namespace hostler::setup {

Result<std::unique_ptr<BrowserLogin>> BrowserLogin::begin(const QString &webApp,
                                                          const std::function<void(const QString &)> &onToken)
{
    auto login = std::make_unique<BrowserLogin>();
    const QString state = QUuid::createUuid().toString(QUuid::Id128);
    const auto onCallback = [self = login.get(), state, onToken](const LoopbackServer::Request &request) {
        if (request.path != u"/callback" || request.query["state"] != state || request.query["token"].isEmpty())
            return LoopbackServer::Response{
                .status = 400,
                .body =
                    QCoreApplication::translate("BrowserLogin", "This is not the sign-in that Hostler is waiting for.")
                        .toUtf8()};
        QMetaObject::invokeMethod(self, [onToken, token = request.query["token"]] { onToken(token); });
        return LoopbackServer::Response{
            .body =
                QCoreApplication::translate("BrowserLogin", "Hostler is signed in. You can close this tab.").toUtf8()};
    };
    HOSTLER_LET(callback, LoopbackServer::listen(0, onCallback));
    login->m_callback = std::move(callback);
    login->m_address = fill("%1/login?cli_callback=%2&cli_state=%3", webApp,
                            encoded(fill("http://localhost:%1/callback", login->port())), state);
    return login;
}

} // namespace hostler::setup
