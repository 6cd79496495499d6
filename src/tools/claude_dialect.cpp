// Claude Code's stream-json, in both directions.

#include "core/json.h"
#include "tools/dialects.h"
#include "tools/json_lines_dialect.h"
#include "tools/json_values.h"

#include <QJsonArray>

namespace hostler {
namespace {

constexpr int kUnauthorized = 401;
constexpr int kTooManyRequests = 429;
/// The first rejections may only mean that a token is being refreshed. Waiting for all ten takes three minutes.
constexpr int kRejectionsBelieved = 3;
constexpr int kLimitsBelieved = 6;

Usage usageIn(const QJsonValue &usage)
{
    return {.inputTokens = countIn(usage[u"input_tokens"]),
            .outputTokens = countIn(usage[u"output_tokens"]),
            .cacheReadTokens = countIn(usage[u"cache_read_input_tokens"]),
            .cacheWriteTokens = countIn(usage[u"cache_creation_input_tokens"])};
}

class ClaudeDialect final : public JsonLinesDialect {
public:
    ClaudeDialect(const Brief &brief, const MayEdit &mayEdit)
        : JsonLinesDialect(brief, mayEdit)
    {
    }

private:
    void onBegin() override
    {
        const QString content = asPlainRequest(brief().prompt);
        sendMessage({{"type", "user"}, {"message", QJsonObject{{"role", "user"}, {"content", content}}}});
    }

    void onMessage(const QJsonObject &message) override
    {
        const QString type = message[u"type"].toString();
        if (type == u"system")
            onSystem(message);
        else if (type == u"assistant")
            onAssistant(message);
        else if (type == u"user")
            onToolResults(message[u"message"][u"content"].toArray());
        else if (type == u"control_request")
            onControlRequest(message[u"request_id"], message[u"request"]);
        else if (type == u"rate_limit_event")
            onRateLimit(message[u"rate_limit_info"]);
        else if (type == u"result" && !conclusion())
            onResult(message);
    }

    void onSystem(const QJsonObject &message)
    {
        const QString subtype = message[u"subtype"].toString();
        if (subtype == u"init")
            setSession(message[u"session_id"].toString(), message[u"model"].toString());
        if (subtype != u"api_retry")
            return;
        const int attempt = message[u"attempt"].toInt();
        addEvent(EventKind::Notice, fill("The model's server failed (%1). The tool is on try %2 of %3.",
                                         message[u"error"].toString(), attempt, message[u"max_retries"].toInt()));
        const int status = message[u"error_status"].toInt();
        if (status == kUnauthorized && attempt >= kRejectionsBelieved)
            conclude({.ending = Ending::SignedOut, .detail = "The server rejects its credential."});
        if (status == kTooManyRequests && attempt >= kLimitsBelieved)
            conclude({.ending = Ending::UsageLimit,
                      .detail = "The model's server keeps answering 429.",
                      .limitEnds = m_limitEnds});
    }

    void onAssistant(const QJsonObject &line)
    {
        // The result repeats such an error, with its cause.
        if (line[u"is_api_error_message"].toBool())
            return;
        const QJsonValue message = line[u"message"];
        // Counted as it comes, for a run that is ended before its result. Each block of a message repeats the count.
        if (const QString id = message[u"id"].toString(); std::exchange(m_lastMessage, id) != id && !conclusion())
            mutableUsage() += usageIn(message[u"usage"]);
        for (const QJsonArray blocks = message[u"content"].toArray(); const QJsonValue block : blocks) {
            const QString type = block[u"type"].toString();
            if (type == u"text") {
                addEvent(EventKind::Text, block[u"text"].toString());
            } else if (type == u"thinking") {
                addEvent(EventKind::Thinking, block[u"thinking"].toString());
            } else if (type == u"tool_use") {
                ++m_callsMade;
                m_openCalls.insert(block[u"id"].toString(), block[u"name"].toString());
                addToolCall(block[u"name"].toString(), targetIn(block[u"input"]), block[u"input"]);
            }
        }
    }

    void onToolResults(const QJsonArray &blocks)
    {
        for (const QJsonValue block : blocks) {
            if (block[u"type"].toString() != u"tool_result")
                continue;
            const QString call = block[u"tool_use_id"].toString();
            withdraw(call);
            addEvent(block[u"is_error"].toBool() ? EventKind::ToolError : EventKind::ToolResult,
                     textOf(block[u"content"]), m_openCalls.take(call));
        }
    }

    void onControlRequest(const QJsonValue &id, const QJsonValue &request)
    {
        static const QStringList editors{"Edit", "MultiEdit", "Write", "NotebookEdit"};
        const auto reply = [&](const char *subtype, const char *key, const QJsonValue &value) {
            return QJsonObject{{"type", "control_response"},
                               {"response", QJsonObject{{"request_id", id}, {"subtype", subtype}, {key, value}}}};
        };
        if (request[u"subtype"].toString() != u"can_use_tool")
            return sendMessage(reply("error", "error", "Hostler does not handle this request."));
        const QString tool = request[u"tool_name"].toString();
        const QJsonValue input = request[u"input"];
        const QJsonObject yes =
            reply("success", "response", QJsonObject{{"behavior", "allow"}, {"updatedInput", input}});
        const QJsonObject no =
            reply("success", "response", QJsonObject{{"behavior", "deny"}, {"message", kRefusalForAgent}});
        // Claude asks before it edits files such as .vscode/settings.json, which are the project's like any other.
        const bool isEdit = editors.contains(tool);
        if (isEdit && mayEditAll({fileIn(input)}) && request[u"decision_reason_type"].toString() != u"rule")
            return sendMessage(yes);
        ask({.call = request[u"tool_use_id"].toString(),
             .subject = subjectOf(tool, isEdit ? QStringList(fileIn(input)) : QStringList(), input),
             .yes = jsonLine(yes),
             .no = jsonLine(no)});
    }

    void onRateLimit(const QJsonValue &info)
    {
        m_limitEnds = info[u"status"] == "rejected" ? momentIn(info[u"resetsAt"]) : std::nullopt;
        // The other windows are those of single models.
        const auto window = [&](QStringView name) {
            const QJsonValue found = info[u"unifiedWindows"][name];
            return std::pair(found[u"utilization"].toDouble() * 100, momentIn(found[u"resetsAt"]));
        };
        setQuotas({window(u"five_hour"), window(u"seven_day")});
    }

    void onResult(const QJsonObject &result)
    {
        if (result.contains(u"usage"))
            mutableUsage() = usageIn(result[u"usage"]);
        // total_cost_usd covers the whole session, earlier runs included.
        for (const QJsonObject models = result[u"model_usage_since_last_result"].toObject();
             const QJsonValue model : models)
            mutableUsage().costUsd += model[u"costUSD"].toDouble();

        const QString text = result[u"result"].toString(textOf(result[u"errors"]));
        const QString cause = firstText(result, {"startup_failure_reason", "terminal_reason"});
        if (cause == u"resume_target_not_found" || cause == u"prompt_too_long" || saysSessionIsUnusable(text))
            return conclude(sessionIsUnusable(text));
        if (result[u"is_error"].toBool() || result[u"subtype"].toString().startsWith(u"error"))
            return conclude(failureIn(result, text));

        setAnswer(text);
        QStringList refused;
        for (const QJsonArray denials = result[u"permission_denials"].toArray(); const QJsonValue denial : denials)
            refused << denial[u"tool_name"].toString() + u' ' + targetIn(denial[u"tool_input"]);
        concludeAnswered(refused, m_callsMade);
    }

    Conclusion failureIn(const QJsonObject &result, const QString &text) const
    {
        const QString error = result[u"api_error"].toString();
        const int status = result[u"api_error_status"].toInt();
        if (error == u"usage_limit_reached" || status == kTooManyRequests)
            return {.ending = Ending::UsageLimit, .detail = text, .limitEnds = m_limitEnds};
        if (error == u"no_credential" || status == kUnauthorized)
            return {.ending = Ending::SignedOut, .detail = text};
        return {.ending = Ending::ToolFailed, .detail = text.isEmpty() ? result[u"subtype"].toString() : text};
    }

    QString m_lastMessage;
    QHash<QString, QString> m_openCalls;
    qint64 m_callsMade = 0;
    std::optional<QDateTime> m_limitEnds;
};

} // namespace

std::unique_ptr<Dialect> makeClaudeDialect(const Brief &brief, const MayEdit &mayEdit)
{
    return std::make_unique<ClaudeDialect>(brief, mayEdit);
}

} // namespace hostler
