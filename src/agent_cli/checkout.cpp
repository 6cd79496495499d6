#include "agent_cli/command.h"

#include <QDeadlineTimer>
#include <QThread>

#include <cstdio>

namespace hostler::agent_cli {

Result<QString> checkOut(const BoardApi &board, const QString &url, const QString &ref)
{
    using namespace std::chrono_literals;
    constexpr int underWay = 503;
    // No proxy: the engine is on this machine.
    Http engine(QUrl(fill("http://127.0.0.1:%1", board.variable("DAEMON_PORT").toInt())), Network());
    engine.setToken(board.variable("TOKEN"));
    for (QDeadlineTimer patience(5min);;) {
        const HttpAnswer answer =
            engine.wait({.method = "POST", .path = "/repo/checkout", .body = QJsonObject{{"url", url}, {"ref", ref}}});
        if (answer.isOk()) {
            for (const QString &notice : answer.json()[u"notices"].toVariant().toStringList())
                std::fprintf(stderr, "%s\n", qUtf8Printable(printable(notice)));
            return answer.json()[u"path"].toString();
        }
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
