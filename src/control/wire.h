#pragma once

// JSON-RPC 2.0, one object a line. Each request also carries "api", the version that its sender speaks.

#include "core/json.h"

namespace hostler::wire {

/// Room for the largest prompt with every character escaped.
inline constexpr qsizetype kLongestLine = 64LL * 1024 * 1024;

enum ProtocolError { ParseError = -32700, InvalidRequest = -32600, MethodNotFound = -32601, InvalidParams = -32602 };

QByteArray request(qint64 id, const char *method, const QJsonValue &params);
QByteArray answer(const QJsonValue &id, const Result<QJsonValue> &result);
QByteArray refusal(const QJsonValue &id, int code, const QString &message, const QJsonValue &data = {});

struct Answer {
    qint64 id = 0;
    Result<QJsonValue> result;
};

Answer parseAnswer(const QByteArray &line);

template <typename Reply>
Result<Reply> replyIn(const Result<QJsonValue> &result)
{
    return result ? fromJson<Reply>(*result) : result.error();
}

Error disconnected();

} // namespace hostler::wire
