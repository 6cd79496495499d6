#include "control/wire.h"

#include "control/api.h"

namespace hostler::wire {

QByteArray request(qint64 id, const char *method, const QJsonValue &params)
{
    return jsonLine({{"jsonrpc", "2.0"}, {"api", api::kVersion}, {"id", id}, {"method", method}, {"params", params}});
}

QByteArray answer(const QJsonValue &id, const Result<QJsonValue> &result)
{
    if (!result)
        return refusal(id, static_cast<int>(result.error().kind), result.error().message,
                       toJson(result.error().words()));
    return jsonLine({{"jsonrpc", "2.0"}, {"id", id}, {"result", *result}});
}

QByteArray refusal(const QJsonValue &id, int code, const QString &message, const QJsonValue &data)
{
    const QJsonObject error{{"code", code}, {"message", message}, {"data", data}};
    return jsonLine({{"jsonrpc", "2.0"}, {"id", id}, {"error", error}});
}

Answer parseAnswer(const QByteArray &line)
{
    const QJsonObject message = QJsonDocument::fromJson(line).object();
    const qint64 id = message[u"id"].toInteger();
    if (message.contains(u"result"))
        return {.id = id, .result = message[u"result"]};
    Error error{.message = message[u"error"][u"message"].toString("The engine's answer cannot be read."),
                .phrase = fromJson<Phrase>(message[u"error"][u"data"]).valueOr({})};
    for (const Error::Kind kind : {Error::Kind::Usage, Error::Kind::WouldLoseWork, Error::Kind::NeedsLogin}) {
        if (message[u"error"][u"code"].toInt() == static_cast<int>(kind))
            error.kind = kind;
    }
    return {.id = id, .result = error};
}

Error disconnected()
{
    return Error::of(Error::Kind::Disconnected,
                     phrase("The engine went away before it answered. Check the task, and try again."));
}

} // namespace hostler::wire
