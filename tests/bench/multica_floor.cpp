#include "boards/multica/daemon_socket.h"
#include "tests/bench/multica_worker.h"

#include <QCoreApplication>
#include <QTimer>
#include <QUuid>

namespace hostler::test {
namespace {

using namespace std::chrono_literals;

constexpr int kMostRuns = 20;
/// The longest that still keeps events twice as fresh as the stock daemon's.
constexpr auto kBetweenSends = 220ms;

HttpCall post(const QString &path, const QJsonObject &body = {})
{
    return {.method = "POST", .path = "/api/daemon" + path, .body = body};
}

class BareRun : public QObject {
public:
    BareRun(Http &http, const QJsonValue &task)
        : m_http(http)
        , m_path("/tasks/" + task[u"id"].toString())
    {
        qputenv("FAKE_AGENT_SCRIPT", task[u"agent"][u"custom_env"][u"FAKE_AGENT_SCRIPT"].toString().toUtf8());
        m_tool.start("claude", {"stream-json"});
        m_tool.closeWriteChannel();
        m_http.send(post(m_path + "/start"), this, [this](const HttpAnswer &) { completeAfterBoth(); });
        connect(&m_tool, &QProcess::finished, this, [this] {
            m_ticks.stop();
            forward([this] { completeAfterBoth(); });
        });
        m_ticks.callOnTimeout(this, [this] { forward([] {}); });
        m_ticks.setTimerType(Qt::PreciseTimer);
        m_ticks.start(kBetweenSends);
    }

private:
    void forward(const std::function<void()> &then)
    {
        QJsonArray messages;
        while (m_tool.canReadLine()) {
            const QJsonValue part = QJsonDocument::fromJson(m_tool.readLine())[u"message"][u"content"][0];
            if (part.isObject())
                messages << QJsonObject{
                    {"seq", ++m_sent}, {"type", part[u"type"]}, {"input", part[u"input"].toObject()}};
        }
        if (messages.isEmpty())
            return then();
        m_http.send(post(m_path + "/messages", {{"messages", messages}}), this, [then](const HttpAnswer &) { then(); });
    }

    void completeAfterBoth()
    {
        if (std::exchange(m_isHalfDone, true))
            m_http.send(post(m_path + "/complete"), this, [this](const HttpAnswer &) { deleteLater(); });
    }

    Http &m_http;
    QString m_path;
    QProcess m_tool;
    QTimer m_ticks;
    int m_sent = 0;
    bool m_isHalfDone = false; ///< The server has the start, or the tool's last line.
};

class BareWorker : public QObject {
public:
    BareWorker(const QString &server, const QString &token, const QString &workspace)
        : m_http(QUrl(server), {})
    {
        m_http.setToken(token);
        const QJsonArray runtimes{QJsonObject{{"name", "Claude"}, {"type", "claude"}}};
        const HttpAnswer registered =
            m_http.wait(post("/register", {{"workspace_id", workspace}, {"daemon_id", m_id}, {"runtimes", runtimes}}));
        m_runtime = registered.json()[u"runtimes"][0][u"id"].toString();
        m_socket = std::make_unique<multica::DaemonSocket>(m_http, QStringList(m_runtime));
        connect(m_socket.get(), &multica::DaemonSocket::received, this, [this] {
            m_mayHaveWork = true;
            claim();
        });
    }

private:
    void claim()
    {
        if (m_isClaiming || m_runs == kMostRuns || !std::exchange(m_mayHaveWork, false))
            return;
        m_isClaiming = true;
        const QJsonObject body{
            {"daemon_id", m_id}, {"runtime_ids", QJsonArray{m_runtime}}, {"max_tasks", kMostRuns - m_runs}};
        m_http.send(post("/tasks/claim", body), this, [this](const HttpAnswer &answer) {
            for (const QJsonArray tasks = answer.json()[u"tasks"].toArray(); const QJsonValue task : tasks) {
                m_mayHaveWork = true;
                ++m_runs;
                connect(new BareRun(m_http, task), &QObject::destroyed, this, [this] {
                    --m_runs;
                    claim();
                });
            }
            m_isClaiming = false;
            claim();
        });
    }

    Http m_http;
    QString m_id = QUuid::createUuid().toString(QUuid::WithoutBraces);
    QString m_runtime;
    std::unique_ptr<multica::DaemonSocket> m_socket;
    int m_runs = 0;
    bool m_isClaiming = false;
    bool m_mayHaveWork = false;
};

} // namespace

int runFloor(const QString &server, const QString &token, const QString &workspace)
{
    const BareWorker worker(server, token, workspace);
    return QCoreApplication::exec();
}

} // namespace hostler::test
