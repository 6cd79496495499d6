#include "core/json.h"
#include "tests/fake_agent/fake_agent.h"

#include <QUuid>

#include <iostream>
#include <iterator>

namespace fake {
namespace {

using Kind = Finale::Kind;

void send(const QJsonObject &message)
{
    printBytes(hostler::jsonLine(message));
}

/// Empty at the end of input. Every message is recorded, so a test sees one that comes twice.
QJsonObject receive()
{
    std::string line;
    if (!std::getline(std::cin, line))
        return {};
    QJsonObject message = QJsonDocument::fromJson(QByteArray::fromStdString(line)).object();
    record("received", message);
    return message;
}

void readToEnd()
{
    while (std::cin)
        receive();
}

/// Stops at the step of the handshake that the test names, until it says go.
void reach(const QString &step)
{
    if (qEnvironmentVariable("FAKE_AGENT_PAUSE_AT") != step)
        return;
    record("paused", {});
    waitForFile("go");
}

QString newId()
{
    return QUuid::createUuid().toString(QUuid::WithoutBraces);
}

class PlainVoice final : public Voice {
public:
    explicit PlainVoice(QStringList arguments)
        : m_arguments(std::move(arguments))
    {
    }

    QString listen() override
    {
        const QString input = QString::fromStdString({std::istreambuf_iterator<char>(std::cin), {}});
        QString prompt = m_arguments.value(0, input);
        record("received", {{"prompt", prompt}});
        return prompt;
    }

    void say(const QString &text) override { printBytes(text.toUtf8() + '\n'); }
    void callTool(const QString &command, bool) override { say(command); }
    void finish(const Finale &) override {}

private:
    QStringList m_arguments;
};

class ClaudeVoice final : public Voice {
public:
    explicit ClaudeVoice(const QStringList &arguments)
        : m_session(arguments.filter("--resume=").value(0, u'=' + newId()).section(u'=', 1))
    {
    }

    QString listen() override
    {
        reach("start");
        const QJsonObject request = receive();
        reach("prompt");
        send({{"type", "system"}, {"subtype", "init"}, {"session_id", m_session}});
        if (qEnvironmentVariableIsSet("FAKE_AGENT_PAUSE_AT")) {
            reach("permission");
            ask(".npmrc");
            reach("allowed");
        }
        return request[u"message"][u"content"].toString();
    }

    bool ask(const QString &file) override
    {
        const QJsonObject edit{
            {"subtype", "can_use_tool"}, {"tool_name", "Write"}, {"input", QJsonObject{{"file_path", file}}}};
        send({{"type", "control_request"}, {"request_id", newId()}, {"request", edit}});
        return receive().value("response")[u"response"][u"behavior"] == "allow";
    }

    void tellQuota(int percent) override
    {
        const QJsonObject window{{"utilization", percent / 100.0},
                                 {"resetsAt", QDateTime::currentSecsSinceEpoch() + 3600}};
        send({{"type", "rate_limit_event"},
              {"rate_limit_info", QJsonObject{{"unifiedWindows", QJsonObject{{"five_hour", window}}}}}});
    }

    void say(const QString &text) override
    {
        m_answer = text;
        sendBlock("assistant", {{"type", "text"}, {"text", text}});
    }

    void callTool(const QString &command, bool refused) override
    {
        const QJsonObject input{{"command", command}};
        sendBlock("assistant", {{"type", "tool_use"}, {"id", command}, {"name", "Bash"}, {"input", input}});
        sendBlock("user",
                  {{"type", "tool_result"}, {"tool_use_id", command}, {"content", command}, {"is_error", refused}});
        if (refused)
            m_denials.append(QJsonObject{{"tool_name", "Bash"}, {"tool_input", input}});
    }

    void finish(const Finale &finale) override
    {
        QJsonObject result{{"type", "result"},
                           {"subtype", "success"},
                           {"session_id", m_session},
                           {"result", m_answer},
                           {"is_error", finale.kind == Kind::UsageLimit || finale.kind == Kind::SignedOut},
                           {"permission_denials", m_denials},
                           {"usage", QJsonObject{{"input_tokens", 100}, {"output_tokens", 10}}}};
        switch (finale.kind) {
        case Kind::Answer: break;
        case Kind::UsageLimit:
            send({{"type", "rate_limit_event"},
                  {"rate_limit_info", QJsonObject{{"status", "rejected"}, {"resetsAt", finale.limitEnds}}}});
            result.insert("api_error", "usage_limit_reached");
            break;
        case Kind::SignedOut: result.insert("api_error", "no_credential"); break;
        case Kind::UnknownSession:
            result.insert("result", "No conversation found with session ID: " + m_session);
            break;
        case Kind::FullContext: result.insert("result", "Prompt is too long"); break;
        }
        send(result);
        record("results", {});
        readToEnd();
    }

private:
    static void sendBlock(const char *role, const QJsonObject &block)
    {
        send({{"type", role}, {"message", QJsonObject{{"content", QJsonArray{block}}}}});
    }

    QString m_session;
    QString m_answer;
    QJsonArray m_denials;
};

class CodexVoice final : public Voice {
public:
    QString listen() override
    {
        reach("start");
        while (std::cin) {
            const QJsonObject request = receive();
            const QString method = request[u"method"].toString();
            reach(method);
            m_thread = request[u"params"][u"threadId"].toString(m_thread);
            const QJsonObject result{{"thread", QJsonObject{{"id", m_thread}}}, {"turn", QJsonObject{{"id", "turn"}}}};
            if (request.contains(u"id"))
                send({{"id", request[u"id"]}, {"result", result}});
            if (method == u"turn/start")
                return request[u"params"][u"input"][0][u"text"].toString();
        }
        return {};
    }

    void say(const QString &text) override { sendItem("item/completed", {{"type", "agentMessage"}, {"text", text}}); }

    void callTool(const QString &command, bool refused) override
    {
        QJsonObject item{{"type", "commandExecution"}, {"id", command}, {"command", command}};
        sendItem("item/started", item);
        item.insert("status", refused ? "declined" : "completed");
        item.insert("aggregatedOutput", command);
        sendItem("item/completed", item);
    }

    bool ask(const QString &file) override
    {
        const QString id = newId();
        sendItem("item/started",
                 {{"type", "fileChange"}, {"id", id}, {"changes", QJsonArray{QJsonObject{{"path", file}}}}});
        send({{"id", id}, {"method", "item/fileChange/requestApproval"}, {"params", QJsonObject{{"itemId", id}}}});
        return receive().value("result")[u"decision"] == "accept";
    }

    void finish(const Finale &finale) override
    {
        QJsonObject turn{{"status", "completed"}};
        if (finale.kind == Kind::FullContext)
            turn = {{"status", "failed"}, {"error", QJsonObject{{"codexErrorInfo", "contextWindowExceeded"}}}};
        send({{"method", "turn/completed"}, {"params", QJsonObject{{"threadId", m_thread}, {"turn", turn}}}});
        record("results", {});
        readToEnd();
    }

private:
    void sendItem(const char *method, const QJsonObject &item) const
    {
        send({{"method", method}, {"params", QJsonObject{{"threadId", m_thread}, {"item", item}}}});
    }

    QString m_thread = newId();
};

/// An agent that cannot load a session.
class AcpVoice final : public Voice {
public:
    QString listen() override
    {
        const QJsonObject session = QJsonDocument::fromJson(R"({"sessionId": "s", "configOptions": [
            {"id": "model", "category": "model", "currentValue": "large", "options": [{"value": "large"}, {"value": "small"}]},
            {"id": "effort", "category": "thought_level", "options": [{"value": "low"}, {"value": "high"}]}]})")
                                        .object();
        reach("start");
        while (std::cin) {
            const QJsonObject request = receive();
            reach(request[u"method"].toString());
            m_promptId = request[u"id"];
            if (request[u"method"] == "session/prompt")
                return request[u"params"][u"prompt"][0][u"text"].toString();
            send({{"id", request[u"id"]}, {"result", session}});
        }
        return {};
    }

    void say(const QString &text) override
    {
        update("agent_message_chunk", {{"messageId", newId()}, {"content", QJsonObject{{"text", text}}}});
    }

    void callTool(const QString &command, bool refused) override
    {
        update("tool_call", {{"kind", "execute"}, {"title", command}, {"status", refused ? "failed" : "completed"}});
    }

    bool ask(const QString &file) override
    {
        const QJsonObject call{
            {"toolCallId", newId()}, {"kind", "edit"}, {"locations", QJsonArray{QJsonObject{{"path", file}}}}};
        const QJsonArray options{QJsonObject{{"kind", "allow_once"}, {"optionId", "yes"}},
                                 QJsonObject{{"kind", "reject_once"}, {"optionId", "no"}}};
        send({{"id", newId()},
              {"method", "session/request_permission"},
              {"params", QJsonObject{{"toolCall", call}, {"options", options}}}});
        return receive().value("result")[u"outcome"][u"optionId"] == "yes";
    }

    void finish(const Finale &) override
    {
        send({{"id", m_promptId}, {"result", QJsonObject{{"stopReason", "end_turn"}}}});
        record("results", {});
        readToEnd();
    }

private:
    static void update(const char *kind, QJsonObject fields)
    {
        fields.insert("sessionUpdate", kind);
        send({{"method", "session/update"}, {"params", QJsonObject{{"update", fields}}}});
    }

    QJsonValue m_promptId;
};

} // namespace

std::unique_ptr<Voice> voiceFor(const QStringList &arguments)
{
    if (arguments.contains(u"--acp"))
        return std::make_unique<AcpVoice>();
    if (arguments.contains(u"app-server"))
        return std::make_unique<CodexVoice>();
    if (!arguments.filter("stream-json").isEmpty())
        return std::make_unique<ClaudeVoice>(arguments);
    return std::make_unique<PlainVoice>(arguments);
}

} // namespace fake
