#pragma once

#include "core/board_views.h"
#include "net/http.h"

namespace hostler::agent_cli {

/// The server, as the task's agent. It uses the task's token and never looks for another.
class BoardApi {
public:
    explicit BoardApi(Brand brand);

    Brand brand() const { return m_brand; }
    QString variable(const char *name) const { return m_environment.value(variableOf(m_brand, name)); }
    const Environment &environment() const { return m_environment; }
    const Network &network() const { return m_network; }

    bool isGuest() const { return variable("SERVER_URL") == "http://127.0.0.1:" + variable("DAEMON_PORT"); }

    Result<HttpAnswer> send(HttpCall call);
    Result<QJsonValue> get(const QString &path);
    /// `owner` says what the file belongs to: an issue_id or a task_id.
    Result<QJsonValue> upload(const QString &name, const QByteArray &content, const QMap<QString, QString> &owner);
    /// The token goes only to the server itself.
    Result<QByteArray> download(const QString &address);

    /// The stock CLI's code for the last failure.
    int exitCode() const { return m_exitCode; }

private:
    Brand m_brand;
    Environment m_environment = Environment::current();
    Network m_network;
    std::optional<Http> m_http;
    int m_exitCode = 1;
};

} // namespace hostler::agent_cli
