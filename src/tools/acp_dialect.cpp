// The Agent Client Protocol: JSON-RPC lines. One run is one prompt in one session. Without a prompt it only opens a
// session, which tells whether the tool is signed in, and its models.

#include "core/json.h"
#include "core/version.h"
#include "tools/acp_messages.h"
#include "tools/dialects.h"
#include "tools/json_lines_dialect.h"
#include "tools/json_values.h"

#include <QRegularExpression>

namespace hostler {
namespace {

enum Step { Initialize = 1, Authenticate, OpenSession, SetModel, SetEffort, Prompt };

constexpr int kAuthRequired = -32000;
constexpr int kMostNudges = 5;
constexpr qsizetype kMostOpenCalls = 1000;

QJsonObject rpc(QJsonObject message)
{
    message.insert("jsonrpc", "2.0");
    return message;
}

class AcpDialect final : public JsonLinesDialect {
public:
    AcpDialect(const Brief &brief, const MayEdit &mayEdit)
        : JsonLinesDialect(brief, mayEdit)
        , m_limitSign(brief.acp.limitSign)
    {
    }

    std::vector<Model> models() const override { return acp::modelsIn(m_options); }

    QByteArray cancellation() const override
    {
        if (m_step != Prompt)
            return {};
        return jsonLine(rpc({{"method", "session/cancel"}, {"params", QJsonObject{{"sessionId", m_session}}}}));
    }

private:
    void call(Step step, const char *method, QJsonObject params)
    {
        m_step = step;
        if (!m_session.isEmpty())
            params.insert("sessionId", m_session);
        sendMessage(rpc({{"id", ++m_lastId}, {"method", method}, {"params", params}}));
    }

    void onBegin() override
    {
        const QJsonObject files{{"readTextFile", false}, {"writeTextFile", false}};
        call(Initialize, "initialize",
             {{"protocolVersion", 1},
              {"clientCapabilities", QJsonObject{{"fs", files}, {"terminal", false}}},
              {"clientInfo", QJsonObject{{"name", "hostler"}, {"version", version()}}}});
    }

    void onMessage(const QJsonObject &message) override
    {
        const QString method = message[u"method"].toString();
        const QJsonValue id = message[u"id"];
        const QJsonValue params = message[u"params"];
        if (method.isEmpty()) {
            if (const auto step = id == m_lastId ? std::exchange(m_step, std::nullopt) : std::nullopt)
                onAnswer(*step, message[u"result"], message[u"error"]);
        } else if (method == u"session/request_permission") {
            onPermission(id, params);
        } else if (!id.isUndefined()) {
            sendMessage(rpc(unknownMethod(id)));
        } else if (m_step == Prompt) { // Before that, a session that is loaded tells its history again.
            onNotification(method, params);
        }
    }

    void onAnswer(Step step, const QJsonValue &result, const QJsonValue &error)
    {
        if (error.isObject() && step != SetEffort)
            return onError(step, error[u"code"].toInt(), acp::errorTextIn(error));
        if (result[u"configOptions"].isArray() || result[u"models"].isObject())
            m_options = result;
        switch (step) {
        case Initialize: return authenticate(result);
        case Authenticate: return openSession();
        case OpenSession: m_session = result[u"sessionId"].toString(m_session); return setModel();
        case SetModel: return setEffort();
        case SetEffort:
            if (error.isObject())
                addEvent(EventKind::Notice, "The tool did not take the effort: " + acp::errorTextIn(error));
            return sendRequest();
        case Prompt: return onTurnEnded(result);
        }
    }

    void onError(Step step, int code, const QString &text)
    {
        endMessage();
        if (code == kAuthRequired || step == Authenticate)
            return conclude({.ending = Ending::SignedOut, .detail = text});
        const Conclusion failure = failureSaying(text, code);
        const bool blamesSession = step == OpenSession && failure.ending == Ending::ToolFailed;
        conclude(blamesSession ? sessionIsUnusable(text) : failure);
    }

    void authenticate(const QJsonValue &agent)
    {
        const QJsonValue abilities = agent[u"agentCapabilities"];
        m_resumeMethod = abilities[u"sessionCapabilities"][u"resume"].isObject() ? "session/resume"
                         : abilities[u"loadSession"].toBool()                    ? "session/load"
                                                                                 : nullptr;
        for (const QString &wanted : brief().acp.authMethods) {
            for (const QJsonArray offered = agent[u"authMethods"].toArray(); const QJsonValue method : offered) {
                if (method[u"id"] == wanted)
                    return call(Authenticate, "authenticate", {{"methodId", wanted}});
            }
        }
        openSession();
    }

    void openSession()
    {
        m_session = brief().session;
        const char *method = m_session.isEmpty() ? "session/new" : m_resumeMethod;
        if (!method)
            return conclude(sessionIsUnusable("The tool cannot load a session."));
        call(OpenSession, method, {{"cwd", brief().directory}, {"mcpServers", acp::mcpServersIn(brief().mcpServers)}});
    }

    void setModel()
    {
        const QString &model = brief().model;
        const QJsonValue option = acp::optionIn(m_options, u"model");
        if (model.isEmpty() || model == acp::currentModelIn(m_options))
            return setEffort();
        if (option.isObject())
            return call(SetModel, "session/set_config_option", {{"configId", option[u"id"]}, {"value", model}});
        call(SetModel, "session/set_model", {{"modelId", model}});
    }

    void setEffort()
    {
        const QString &effort = brief().effort;
        const QJsonValue option = acp::optionIn(m_options, u"thought_level");
        if (!effort.isEmpty() && option.isObject())
            return call(SetEffort, "session/set_config_option", {{"configId", option[u"id"]}, {"value", effort}});
        if (!effort.isEmpty())
            addEvent(EventKind::Notice, "The tool offers no choice of effort for this model.");
        sendRequest();
    }

    void sendRequest()
    {
        if (brief().prompt.isEmpty())
            return conclude({.ending = Ending::Completed});
        setSession(m_resumeMethod ? m_session : QString(),
                   brief().model.isEmpty() ? acp::currentModelIn(m_options) : brief().model);
        // The protocol has no place for standing instructions.
        const bool isNew = brief().session.isEmpty() && !brief().instructions.isEmpty();
        prompt(asPlainRequest(isNew ? brief().instructions + "\n\n" + brief().prompt : brief().prompt));
    }

    void prompt(const QString &text)
    {
        call(Prompt, "session/prompt", {{"prompt", QJsonArray{QJsonObject{{"type", "text"}, {"text", text}}}}});
    }

    void onNotification(const QString &method, const QJsonValue &params)
    {
        if (method == u"session/update")
            onUpdate(params[u"update"].toObject());
        else if (method == u"_hostler/usage")
            countCall({.inputTokens = countIn(params[u"input_tokens"]),
                       .outputTokens = countIn(params[u"output_tokens"]),
                       .cacheReadTokens = countIn(params[u"cache_read_tokens"]),
                       .cacheWriteTokens = countIn(params[u"cache_write_tokens"]),
                       .costUsd = params[u"cost_usd"].toDouble()});
        else if (method == u"_hostler/retry")
            onRetry(params[u"message"].toString(), params[u"attempt"].toInt(),
                    momentIn(params[u"next"].toDouble() / 1000));
    }

    void onUpdate(const QJsonObject &update)
    {
        const QString kind = update[u"sessionUpdate"].toString();
        if (const QJsonValue usage = update[u"_meta"][u"usage"]; usage[u"inputTokens"].isDouble())
            countCall(acp::usageIn(usage));
        if (kind == u"agent_message_chunk")
            onChunk(EventKind::Text, update);
        else if (kind == u"agent_thought_chunk")
            onChunk(EventKind::Thinking, update);
        else if (kind == u"tool_call" || kind == u"tool_call_update")
            onCall(update);
    }

    void countCall(const Usage &usage)
    {
        m_countsEachCall = true;
        mutableUsage() += usage;
    }

    void onChunk(EventKind kind, const QJsonObject &update)
    {
        const QString text = update[u"content"][u"text"].toString();
        const QString id = update[u"messageId"].toString();
        if (text.isEmpty())
            return;
        const auto opensWith = [&](const QString &prefix) { return !prefix.isEmpty() && text.startsWith(prefix); };
        // The tool's own words come in one piece, so more of them shows that the model wrote them.
        const bool isError = opensWith(brief().acp.errorPrefix) && text.size() > brief().acp.errorPrefix.size();
        const bool isNotice = opensWith(brief().acp.noticePrefix) && m_message.isEmpty();
        if (kind != m_messageKind || id != m_messageId || m_message.size() > kLongestMessage || isError)
            endMessage();
        if (isNotice)
            return addEvent(EventKind::Notice, text.sliced(brief().acp.noticePrefix.size()));
        m_messageKind = kind;
        m_messageId = id;
        m_message += text;
        m_messageIsError = isError;
    }

    void endMessage()
    {
        const QString text = std::exchange(m_message, {});
        if (text.trimmed().isEmpty())
            return;
        addEvent(m_messageKind, text);
        if (m_messageKind == EventKind::Text) {
            setAnswer(text);
            m_endsWithRefusal = false;
        }
    }

    void onLastLine() override { endMessage(); }

    void onCall(const QJsonObject &update)
    {
        const QString id = update[u"toolCallId"].toString();
        acp::Call call = m_calls.take(id);
        call.update(update);
        const bool hasEnded = call.status() == u"completed" || call.status() == u"failed";
        if (hasEnded || call.isWhole())
            show(call);
        if (!hasEnded)
            return remember(id, call);
        withdraw(id);
        addEvent(call.status() == u"failed" ? EventKind::ToolError : EventKind::ToolResult, call.output(), call.name());
    }

    void remember(const QString &id, const acp::Call &call)
    {
        if (m_calls.size() < kMostOpenCalls)
            m_calls.insert(id, call);
    }

    void show(acp::Call &call)
    {
        if (std::exchange(call.isShown, true))
            return;
        endMessage();
        m_endsWithRefusal = false;
        ++m_callsMade;
        addToolCall(call.name(), call.target(), call.input());
    }

    void onPermission(const QJsonValue &id, const QJsonValue &request)
    {
        QJsonObject asked = request[u"toolCall"].toObject();
        const QString callId = asked[u"toolCallId"].toString();
        const bool namesKind = asked[u"kind"].toString("other") != u"other";
        if (!namesKind)
            asked.remove("kind");
        acp::Call call = m_calls.take(callId);
        call.update(asked);
        show(call);
        remember(callId, call);

        // Never "always" if there is a choice: the tool would write that into the user's settings.
        const auto reply = [&](std::initializer_list<const char *> kinds) {
            return rpc({{"id", id}, {"result", acp::outcomeFor(request, kinds)}});
        };
        const QJsonObject yes = reply({"allow_once", "allow_always"});
        const bool isUsersRule = brief().acp.asksOnlyByRule && namesKind;
        if (brief().permissions == Permissions::Unrestricted || (!isUsersRule && isCovered(call)))
            return sendMessage(yes);
        // Without arguments, its title is all that says what it does.
        const QJsonValue input = call.input().isObject() ? call.input() : QJsonObject{{"command", call.title()}};
        ask({.call = callId,
             .subject = subjectOf(call.name(), call.isEdit() ? call.paths() : QStringList(), input),
             .yes = jsonLine(yes),
             .no = jsonLine(reply({"reject_once"}))});
    }

    bool isCovered(const acp::Call &call) const
    {
        static const QStringList harmless{"execute", "read", "search", "fetch", "think"};
        if (harmless.contains(call.kind()))
            return true;
        if (call.isEdit())
            return mayEditAll(call.paths());
        return call.paths().isEmpty() && std::ranges::any_of(brief().mcpServers.keys(), [&](const QString &server) {
                   return call.title().contains(fill("(%1 MCP Server)", server))
                          || call.name().startsWith(fill("mcp__%1__", server));
               });
    }

    void onRefused(const Question &question) override
    {
        endMessage();
        m_refused << question.subject;
        m_endsWithRefusal = true;
    }

    void onErrorLine(const QString &line) override
    {
        if (!m_limitSign.pattern().isEmpty() && m_step == Prompt && line.contains(m_limitSign))
            conclude({.ending = Ending::UsageLimit, .detail = "The model's server keeps answering 429."});
    }

    void onTurnEnded(const QJsonValue &result)
    {
        const QJsonValue usage = result[u"usage"].isObject() ? result[u"usage"] : result[u"_meta"][u"usage"];
        if (!m_countsEachCall && usage.isObject()) {
            if (brief().acp.countsSinceStart)
                mutableUsage() = {};
            mutableUsage() += acp::usageIn(usage);
        }
        if (m_messageIsError && !m_message.isEmpty())
            return conclude(failureSaying(std::exchange(m_message, {}).sliced(brief().acp.errorPrefix.size())));
        endMessage();
        const QString reason = result[u"stopReason"].toString();
        // Most agents take a refusal as the end of their turn.
        if (m_endsWithRefusal && !isStopping() && ++m_nudges <= kMostNudges) {
            m_endsWithRefusal = false;
            return prompt(kRefusalForAgent);
        }
        if (reason == u"end_turn" || m_endsWithRefusal)
            return concludeAnswered(m_refused, m_callsMade);
        conclude({.ending = Ending::ToolFailed, .detail = fill("The turn ended as \"%1\".", reason)});
    }

    QRegularExpression m_limitSign;
    std::optional<Step> m_step; ///< The call that waits for its answer.
    int m_lastId = 0;
    const char *m_resumeMethod = nullptr;
    QString m_session;
    QJsonValue m_options;

    QString m_message;
    QString m_messageId;
    EventKind m_messageKind = EventKind::Text;
    bool m_messageIsError = false;

    QHash<QString, acp::Call> m_calls;
    qint64 m_callsMade = 0;
    QStringList m_refused;
    bool m_endsWithRefusal = false;
    int m_nudges = 0;
    bool m_countsEachCall = false;
};

} // namespace

std::unique_ptr<Dialect> makeAcpDialect(const Brief &brief, const MayEdit &mayEdit)
{
    return std::make_unique<AcpDialect>(brief, mayEdit);
}

} // namespace hostler
