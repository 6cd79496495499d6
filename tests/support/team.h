#pragma once

#include "net/http.h"
#include "tests/support/sandbox.h"

namespace hostler::test {

/// A member of a Multica server, as the web app would act for them.
class Person {
public:
    /// Signs a new person up, with the server's fixed login code.
    Person(const QString &server, const QString &name);

    /// Throws unless the server accepts it.
    QJsonValue send(const char *method, const QString &path, const QJsonObject &body = {}) const;
    QJsonValue get(const QString &path) const { return send("GET", path); }
    QJsonValue post(const QString &path, const QJsonObject &body = {}) const { return send("POST", path, body); }
    /// Returns the new thing's id.
    QString make(const QString &path, const QJsonObject &body) const { return post(path, body)[u"id"].toString(); }

    /// Returns its slug.
    QString makeWorkspace();
    void invite(Person &other, const QString &role) const;
    /// Waits until it is online.
    QJsonObject runtime(const QString &provider) const;
    /// An issue for an agent, which starts its run.
    QString assign(const QString &agent, const QString &title, QJsonObject more = {}) const;
    /// The newest task of the issue, once it has this status.
    QJsonObject awaitTask(const QString &issue, const QString &status) const;

    QString email;
    QString browserToken;
    QString token;
    QString workspace;

private:
    std::unique_ptr<Http> m_http;
};

/// Starts a program that prints its port, and returns its address.
QString serve(QProcess &process);

/// Serves the bare repositories in the sandbox, pushes too. Returns the address that their names follow.
QString serveRepositories(const Sandbox &box, std::unique_ptr<QProcess> &server);

} // namespace hostler::test
