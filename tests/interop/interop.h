#pragma once

// The interop suite runs against the server at HOSTLER_INTEROP_URL, or else against the stand-in.
// docs/development.md lists its variables.

#include "core/files.h"
#include "tests/support/team.h"
#include "tests/support/testing.h"

namespace hostler::test {

class Interop : public EndToEnd {
protected:
    Interop()
        : EndToEnd("/var/tmp")
        , owner(startServer(), "owner")
        , slug(owner.makeWorkspace())
        , relayUrl(startRelay({}))
    {
        ok({"config", "set", "device_name", "test-machine"});
    }

    QString startRelay(const QStringList &certificate)
    {
        m_relay =
            start("python3", QStringList{sourcePath("tests/interop/relay.py"), serverUrl, path("agent")} + certificate);
        return serve(*m_relay);
    }

    Output trySetUp(const QStringList &more = {}) const
    {
        return hostler(QStringList{"setup", "--workspace", slug, "--server", relayUrl, "--token-stdin"} + more,
                       owner.token.toUtf8() + "\r\n");
    }

    void setUpHostler(const QStringList &more = {}) const
    {
        const Output output = trySetUp(more);
        ASSERT_EQ(output.exitCode, 0) << (output.out + output.errors).toStdString();
    }

    /// An agent whose every run is this script of the fake agent.
    QString makeAgent(const QStringList &steps, QJsonObject more = {}, const Person *by = nullptr)
    {
        QJsonObject variables = more.value("custom_env").toObject();
        variables.insert("FAKE_AGENT_SCRIPT", script(steps));
        more.insert("custom_env", variables);
        more.insert("name", fill("Builder %1", ++m_agents));
        if (!more.contains(u"runtime_id"))
            more.insert("runtime_id", owner.runtime("claude").value("id"));
        return (by ? *by : owner).make("/api/agents", more);
    }

    /// Makes a copy of the sandbox's repository one of the workspace's, and returns its URL.
    QString shareRepository(const QString &name = "api")
    {
        if (!m_git)
            m_gitUrl = serveRepositories(*this, m_git);
        git({"clone", "--quiet", "--bare", repo(), path(name + ".git")});
        return listRepository(m_gitUrl + name + ".git");
    }

    QString listRepository(const QString &url)
    {
        m_repositories.append(QJsonObject{{"url", url}});
        owner.send("PATCH", "/api/workspaces/" + owner.workspace, {{"repos", m_repositories}});
        return url;
    }

    /// A step of the fake agent that runs these lines, and stops at the first that fails.
    QString shellStep(const QString &lines)
    {
        const QString file = path(fill("agent/script%1.sh", ++m_scripts));
        writeFile(file, "set -e\n" + lines.toUtf8() + '\n');
        return "run sh " + file;
    }

    Person join(const char *role) const
    {
        Person member(serverUrl, role);
        owner.invite(member, role);
        return member;
    }

    QStringList textsOf(const QJsonObject &task) const
    {
        QStringList texts;
        for (const QJsonArray all = owner.get(fill("/api/tasks/%1/messages", task[u"id"].toString())).toArray();
             const QJsonValue message : all)
            texts << message[u"content"].toString(message[u"type"].toString());
        return texts;
    }

    QStringList commentsOn(const QString &issue) const
    {
        QStringList texts;
        for (const QJsonArray all = owner.get(fill("/api/issues/%1/comments", issue)).toArray();
             const QJsonValue comment : all)
            texts << comment[u"content"].toString();
        return texts;
    }

    BoardStatus board() const { return status().boards.at(1); }
    Task lastTask() const { return must(fromJson<Task>(hostler({"task", "list", "--json"}).json()[0])); }
    QString relayed() const { return contentOf(path("agent/relayed")); }
    void fault(const char *name, const QByteArray &words = {}) const
    {
        must(replaceFile(path("agent/") + name, words));
    }
    void mend() const { QFile::remove(path("agent/down")); }

    OwnerRequest awaitRequest() const
    {
        await("a request", [&] { return !status().requests.empty(); });
        return status().requests.at(0);
    }

private:
    QString startServer()
    {
        serverUrl = qEnvironmentVariable("HOSTLER_INTEROP_URL");
        if (serverUrl.isEmpty()) {
            m_server = start("python3", {sourcePath("tests/interop/server-standin.py")});
            serverUrl = serve(*m_server);
        }
        return serverUrl;
    }

    // These come before the members whose initialisers use them.
    std::unique_ptr<QProcess> m_server;
    std::unique_ptr<QProcess> m_relay;
    std::unique_ptr<QProcess> m_git;
    QString m_gitUrl;
    QJsonArray m_repositories;
    int m_agents = 0;
    int m_scripts = 0;

protected:
    QString serverUrl;
    Person owner;
    QString slug;
    QString relayUrl; ///< Hostler reaches the server through relay.py.
};

/// With Hostler set up.
class Serving : public Interop {
protected:
    void SetUp() override { setUpHostler(); }
};

} // namespace hostler::test
