#include "tests/bench/multica_worker.h"

#include "tests/bench/measure.h"

#include <QEventLoop>
#include <QTimer>

#include <csignal>
#include <span>

namespace hostler::test {

using namespace std::chrono_literals;

MulticaWorker::MulticaWorker(Kind kind, const QString &server, const QString &stockDaemon)
    : owner(server, "owner")
{
    const QString slug = owner.makeWorkspace();
    for (const char *other : {"codex", "fake-agent"})
        QFile::remove(path("bin/") + other);
    writeFile(profile().configFile(), {});
    if (kind == Kind::Hostler) {
        hostler({"setup", "--workspace", slug, "--server", server, "--token-stdin"}, owner.token.toUtf8());
    } else if (kind == Kind::Stock) {
        link("multica", stockDaemon);
        writeFile(path("home/.multica/config.json"),
                  jsonLine({{"server_url", server}, {"token", owner.token}, {"workspace_id", owner.workspace}}));
        m_process = start("multica", {"daemon", "start", "--foreground", "--no-auto-update"}, path("home"));
    } else {
        m_process = start("hostler-bench", {"--floor", server, owner.token, owner.workspace});
    }
    pid = m_process ? m_process->processId() : must(status().pid);
    m_runtime = owner.runtime("claude").value("id").toString();
    follow(server);
}

MulticaWorker::~MulticaWorker()
{
    if (m_process) {
        m_process->kill();
        m_process->waitForFinished();
    }
}

void MulticaWorker::follow(const QString &server)
{
    QObject::connect(&m_board, &QWebSocket::connected, [this] {
        m_board.sendTextMessage(
            QString::fromUtf8(jsonLine({{"type", "auth"}, {"payload", QJsonObject{{"token", owner.token}}}})));
    });
    QObject::connect(&m_board, &QWebSocket::textMessageReceived, [this](const QString &text) {
        const QJsonDocument event = QJsonDocument::fromJson(text.toUtf8());
        m_isFollowing = m_isFollowing || event[u"type"] == "auth_ack";
        if (event[u"type"] == "task:failed")
            m_failedIssue = event[u"payload"][u"issue_id"].toString();
        completed += event[u"type"] == "task:completed" ? 1 : 0;
        if (const double printed = event[u"payload"][u"input"][u"command"].toString().toDouble(); printed > 0)
            callDelays.push_back(nowMs() - (printed / 1e6));
    });
    m_board.open(QUrl(fill("ws%1/ws?workspace_id=%2", server.sliced(4), owner.workspace)));
    await("the board's events", [this] { return m_isFollowing; });
}

QString MulticaWorker::makeAgent(const QStringList &steps)
{
    return owner.make("/api/agents", {{"name", fill("Builder %1", ++m_agents)},
                                      {"runtime_id", m_runtime},
                                      {"custom_env", QJsonObject{{"FAKE_AGENT_SCRIPT", script(steps)}}}});
}

void MulticaWorker::runIssue(const QString &agent)
{
    const int before = completed;
    owner.assign(agent, "Work");
    awaitCompleted(before + 1);
}

void MulticaWorker::awaitCompleted(int count) const
{
    // Not `await`, whose naps would delay what the board hears.
    QEventLoop loop;
    QObject::connect(&m_board, &QWebSocket::textMessageReceived, &loop, [&] {
        if (completed >= count || !m_failedIssue.isEmpty())
            loop.quit();
    });
    QTimer::singleShot(5min, &loop, [&] { loop.exit(1); });
    if (completed < count && loop.exec() != 0)
        must(failure("Only %1 of %2 tasks completed.", completed, count));
    if (!m_failedIssue.isEmpty())
        owner.awaitTask(m_failedIssue, "completed"); // It throws with the task's error.
}

double MulticaWorker::whileAsleep(const std::function<void()> &work) const
{
    sendSignal(pid, SIGSTOP);
    work();
    const double woke = nowMs();
    sendSignal(pid, SIGCONT);
    return woke;
}

QSet<qint64> MulticaWorker::processes(std::size_t runs) const
{
    QSet<qint64> all{pid};
    const std::vector<QJsonObject> starts = records("starts");
    for (const QJsonObject &start : std::span(starts).last(runs))
        all << start["keeper"].toInteger();
    return all;
}

} // namespace hostler::test
