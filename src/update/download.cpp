#include "update/download.h"

#include "core/version.h"

#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTimer>

namespace hostler::update {

using namespace std::chrono_literals;

Result<void> download(const Network &network, const QUrl &address, qint64 largest,
                      const std::function<Result<void>(const QByteArray &)> &take)
{
    const QString name = address.toDisplayString(QUrl::RemoveUserInfo | QUrl::RemoveQuery);
    if (address.scheme() != u"https")
        return failure("%1 is not an HTTPS address.", name);
    HOSTLER_LET(tls, network.tlsFor(address));
    QNetworkAccessManager manager;
    manager.setProxy(network.proxyFor(address));
    QNetworkRequest request(address);
    if (tls)
        request.setSslConfiguration(*tls);
    request.setTransferTimeout(int(std::chrono::milliseconds(30s).count()));
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::NoLessSafeRedirectPolicy);
    request.setHeader(QNetworkRequest::UserAgentHeader, fill("hostler/%1", version()));
    request.setRawHeader("Accept-Encoding", "identity");

    QEventLoop loop;
    QNetworkReply *reply = manager.get(request);
    Result<void> taken;
    qint64 size = 0;
    QObject::connect(reply, &QNetworkReply::readyRead, &loop, [&] {
        const QByteArray piece = reply->readAll();
        if (!taken || reply->attribute(QNetworkRequest::HttpStatusCodeAttribute) != 200)
            return;
        size += piece.size();
        taken = size > largest ? failure("%1 is larger than %2.", name, sizeText(largest)) : take(piece);
        if (!taken)
            loop.quit();
    });
    QObject::connect(reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
    // Or a server that drips would hold the install's lock for ever.
    QTimer::singleShot(2h, reply, &QNetworkReply::abort);
    loop.exec();
    if (taken && reply->error() != QNetworkReply::NoError)
        return failure("Cannot download %1: %2.", name, reply->errorString());
    return taken;
}

} // namespace hostler::update
