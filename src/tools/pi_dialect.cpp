// Pi's JSON mode: the prompt on standard input, events on standard output.

#include "tools/dialects.h"
#include "tools/json_lines_dialect.h"
#include "tools/json_values.h"

#include <QJsonArray>

namespace hostler {
namespace {

class PiDialect final : public JsonLinesDialect {
public:
    PiDialect(const Brief &brief, const MayEdit &mayEdit)
        : JsonLinesDialect(brief, mayEdit)
    {
    }

    bool hasSentAll() const override { return true; }

    Conclusion concludeFromExit(std::optional<int> exitCode) const override
    {
        if (errorsTail().contains(u"No API key found"))
            return {.ending = Ending::SignedOut, .detail = "It has no credential."};
        return JsonLinesDialect::concludeFromExit(exitCode);
    }

private:
    void onBegin() override { send(asPlainRequest(brief().prompt).toUtf8()); }

    void onMessage(const QJsonObject &message) override
    {
        const QString type = message[u"type"].toString();
        const QString tool = message[u"toolName"].toString();
        if (type == u"session")
            setSession(message[u"id"].toString(), {});
        else if (type == u"message_end" && message[u"message"][u"role"] == "assistant")
            onAssistant(message[u"message"]);
        else if (type == u"tool_execution_start")
            addToolCall(tool, targetIn(message[u"args"]), message[u"args"]);
        else if (type == u"tool_execution_end")
            addEvent(message[u"isError"].toBool() ? EventKind::ToolError : EventKind::ToolResult,
                     textOf(message[u"result"][u"content"]), tool);
        else if (type == u"auto_retry_start")
            onRetry(message[u"errorMessage"].toString(), message[u"attempt"].toInt(), std::nullopt);
        else if (type == u"agent_settled")
            conclude(m_error.isEmpty() ? Conclusion{.ending = Ending::Completed} : failureSaying(m_error));
    }

    void onAssistant(const QJsonValue &message)
    {
        const QJsonValue usage = message[u"usage"];
        setSession(session(), message[u"model"].toString());
        mutableUsage() += {.inputTokens = countIn(usage[u"input"]),
                           .outputTokens = countIn(usage[u"output"]),
                           .cacheReadTokens = countIn(usage[u"cacheRead"]),
                           .cacheWriteTokens = countIn(usage[u"cacheWrite"]),
                           .costUsd = usage[u"cost"][u"total"].toDouble()};
        const QString reason = message[u"stopReason"].toString();
        m_error = reason == u"stop" ? QString()
                                    : message[u"errorMessage"].toString(fill("The turn ended as \"%1\".", reason));
        for (const QJsonArray blocks = message[u"content"].toArray(); const QJsonValue block : blocks) {
            addEvent(EventKind::Thinking, block[u"thinking"].toString());
            if (const QString text = block[u"text"].toString(); !text.isEmpty()) {
                addEvent(EventKind::Text, text);
                setAnswer(text);
            }
        }
    }

    QString m_error = "The tool gave no answer.";
};

} // namespace

std::unique_ptr<Dialect> makePiDialect(const Brief &brief, const MayEdit &mayEdit)
{
    return std::make_unique<PiDialect>(brief, mayEdit);
}

} // namespace hostler
