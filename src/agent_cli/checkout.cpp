#include "agent_cli/command.h"

#include <QDeadlineTimer>
#include <QNetworkProxy>
#include <QTcpSocket>
#include <QThread>

#include <cstdio>

namespace hostler::agent_cli {

using namespace std::chrono_literals;

void awaitEngine(const BoardApi &board)
{
    for (const QDeadlineTimer patience(5min); board.isGuest() && !patience.hasExpired(); QThread::msleep(100)) {
        QTcpSocket socket;
        socket.setProxy(QNetworkProxy::NoProxy);
        socket.connectToHost(QHostAddress::LocalHost, board.variable("DAEMON_PORT").toUShort());
        if (socket.waitForConnected())
            return;
    }
}

Result<QString> checkOut(const BoardApi &board, const QString &url, const QString &ref)
{
    HOSTLER_LET(answer, askEngine(board, "checkout", {{"url", url}, {"ref", ref}}));
    for (const QString &notice : answer.value("notices").toVariant().toStringList())
        std::fprintf(stderr, "%s\n", qUtf8Printable(printable(notice)));
    return answer.value("path").toString();
}

Result<QJsonObject> askEngine(const BoardApi &board, const char *verb, const QJsonObject &body)
{
    constexpr int underWay = 503;
    // No proxy: the engine is on this machine.
    Http engine(QUrl(fill("http://127.0.0.1:%1", board.variable("DAEMON_PORT").toInt())), Network());
    engine.setToken(board.variable("TOKEN"));
    for (QDeadlineTimer patience(5min);;) {
        const HttpAnswer answer = engine.wait({.method = "POST", .path = fill("/repo/%1", verb), .body = body});
        if (answer.isOk())
            return answer.json().toObject();
        if (answer.status == underWay)
            patience.setRemainingTime(5min);
        else if (answer.status != 0)
            return failure("%1", QString::fromUtf8(answer.body));
        else if (patience.hasExpired())
            return failure("Hostler's engine has not answered for five minutes. The machine's owner must start it.");
        else
            QThread::msleep(100); // It is restarting.
    }
}

} // namespace hostler::agent_cli
