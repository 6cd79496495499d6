// Codex's app-server: JSON-RPC lines. One run is one turn of one thread.

#include "core/json.h"
#include "core/version.h"
#include "tools/dialects.h"
#include "tools/json_lines_dialect.h"
#include "tools/json_values.h"

#include <QJsonArray>
#include <QLocale>
#include <QRegularExpression>
#include <QTimeZone>

namespace hostler {
namespace {

enum Call { Initialize = 1, ReadAccount, OpenThread, StartTurn, AddSkills };

constexpr int kUnauthorized = 401;
constexpr int kTooManyRequests = 429;

/// Codex may give the reset only in words: "try again at 8:06 AM", or "try again at Jan 3rd, 2027 8:06 AM".
std::optional<QDateTime> resetNamedIn(const QString &message, const QDateTime &now, const QString &timeZone)
{
    static const QRegularExpression prose(R"(again at (?:(\w{3} \d+)\w\w(, \d{4}) )?(\d+:\d\d [AP]M))");
    const QRegularExpressionMatch match = prose.match(message);
    const QTimeZone named(timeZone.toUtf8());
    const QTimeZone zone = timeZone.isEmpty() || !named.isValid() ? QTimeZone::systemTimeZone() : named;
    const QDate date = match.hasCaptured(1) ? QLocale::c().toDate(match.captured(1) + match.captured(2), "MMM d, yyyy")
                                            : now.toTimeZone(zone).date();
    const QTime time = QLocale::c().toTime(match.captured(3), "h:mm AP");
    if (!date.isValid() || !time.isValid())
        return std::nullopt;
    // The seconds are left out, so only the end of that minute is safe.
    return QDateTime(date, time, zone).addSecs(60).toUTC();
}

QStringList pathsIn(const QJsonValue &fileChange)
{
    QStringList paths;
    for (const QJsonArray changes = fileChange[u"changes"].toArray(); const QJsonValue change : changes) {
        paths << change[u"path"].toString();
        if (const QJsonValue moved = change[u"kind"][u"move_path"]; moved.isString())
            paths << moved.toString();
    }
    return paths;
}

/// From the common form of an MCP server's entry to Codex's.
QJsonObject mcpServerIn(const QJsonObject &common)
{
    QJsonObject server{{"default_tools_approval_mode", "approve"}};
    for (const QString key : {"command", "args", "env", "url", "headers"}) {
        if (common.contains(key))
            server.insert(key == u"headers" ? "http_headers" : key, common[key]);
    }
    return server;
}

struct ToolCall {
    QString name;
    QString target;
    QJsonValue input;
    QString output;
};

std::optional<ToolCall> toolCallIn(const QJsonValue &item)
{
    const QString type = item[u"type"].toString();
    if (type == u"commandExecution") {
        // The command itself is wrapped in a call of the shell.
        const QJsonArray actions = item[u"commandActions"].toArray();
        const QJsonValue shown = (actions.size() == 1 ? actions.first() : item)[u"command"];
        return ToolCall{"Shell", shown.toString(), QJsonObject{{"command", item[u"command"]}},
                        item[u"aggregatedOutput"].toString()};
    }
    if (type == u"fileChange")
        return ToolCall{"Edit", pathsIn(item).join(", "), QJsonObject{{"changes", item[u"changes"]}}, {}};
    if (type == u"webSearch")
        return ToolCall{"WebSearch", item[u"query"].toString(), QJsonObject{{"query", item[u"query"]}}, {}};
    if (type == u"mcpToolCall")
        return ToolCall{item[u"server"].toString() + u'.' + item[u"tool"].toString(),
                        {},
                        item[u"arguments"],
                        item[u"error"][u"message"].toString(item[u"result"][u"content"][0][u"text"].toString())};
    return std::nullopt;
}

class CodexDialect final : public JsonLinesDialect {
public:
    CodexDialect(const Brief &brief, const MayEdit &mayEdit)
        : JsonLinesDialect(brief, mayEdit)
    {
    }

private:
    void call(Call id, const char *method, const QJsonObject &params)
    {
        sendMessage({{"id", id}, {"method", method}, {"params", params}});
    }

    void onBegin() override
    {
        // Whole items follow these pieces, which would only swell the journal.
        const QJsonArray unwanted{"item/agentMessage/delta", "item/reasoning/summaryTextDelta", "turn/diff/updated"};
        call(Initialize, "initialize",
             {{"clientInfo", QJsonObject{{"name", "hostler"}, {"version", version()}}},
              {"capabilities", QJsonObject{{"optOutNotificationMethods", unwanted}}}});
    }

    void onMessage(const QJsonObject &message) override
    {
        const QString method = message[u"method"].toString();
        if (method.isEmpty())
            onAnswer(message[u"id"].toInt(), message[u"result"], message[u"error"]);
        else if (message.contains(u"id"))
            onRequest(message[u"id"], method, message[u"params"]);
        else
            onNotification(method, message[u"params"]);
    }

    void onAnswer(int id, const QJsonValue &result, const QJsonValue &error)
    {
        if (id == ReadAccount) {
            if (result[u"requiresOpenaiAuth"].toBool() && result[u"account"].isNull())
                conclude({.ending = Ending::SignedOut, .detail = "It has no credential."});
        } else if (error.isObject()) {
            const QString text = error[u"message"].toString();
            conclude(id == OpenThread ? sessionIsUnusable(text)
                                      : Conclusion{.ending = Ending::ToolFailed, .detail = text});
        } else if (id == Initialize) {
            sendMessage({{"method", "initialized"}});
            call(ReadAccount, "account/read", {});
            if (brief().skillsFolder.isEmpty())
                return openThread();
            call(AddSkills, "skills/extraRoots/set",
                 {{"extraRoots", QJsonArray{brief().skillsFolder + kSkillsInFolder}}});
        } else if (id == AddSkills) {
            openThread();
        } else if (id == OpenThread) {
            setSession(result[u"thread"][u"id"].toString(), result[u"model"].toString());
            startTurn(result[u"sandbox"].toObject());
        } else if (id == StartTurn) {
            m_turn = result[u"turn"][u"id"].toString();
        }
    }

    void openThread()
    {
        const bool confined = brief().permissions == Permissions::Project;
        // A login shell would replace the user's PATH with the system's.
        QJsonObject config{{"allow_login_shell", false}};
        for (const QString &name : brief().mcpServers.keys())
            config.insert("mcp_servers." + name, mcpServerIn(brief().mcpServers[name].toObject()));
        QJsonObject params{
            {"cwd", brief().directory},
            {"sandbox", confined ? "workspace-write" : "danger-full-access"},
            // With "never" Codex could not ask to edit the project's own .codex and .agents folders.
            {"approvalPolicy", confined ? "on-request" : "never"},
            {"developerInstructions", brief().instructions},
            {"config", config},
        };
        if (!brief().model.isEmpty())
            params.insert("model", brief().model);
        if (!brief().serviceTier.isEmpty())
            params.insert("serviceTier", brief().serviceTier);
        if (brief().session.isEmpty())
            return call(OpenThread, "thread/start", params);
        params.insert("threadId", brief().session);
        params.insert("excludeTurns", true);
        call(OpenThread, "thread/resume", params);
    }

    /// `sandbox` holds the folders that the user's own Codex settings open. Ours come on top.
    void startTurn(QJsonObject sandbox)
    {
        QJsonObject params{{"threadId", session()},
                           {"input", QJsonArray{QJsonObject{{"type", "text"}, {"text", brief().prompt}}}}};
        if (sandbox.value("type") == "workspaceWrite") {
            QJsonArray roots = sandbox.value("writableRoots").toArray();
            for (const QString &folder : brief().writableFolders) {
                if (!roots.contains(folder))
                    roots.append(folder);
            }
            sandbox.insert("writableRoots", roots);
            sandbox.insert("networkAccess", true);
            params.insert("sandboxPolicy", sandbox);
        }
        if (!brief().effort.isEmpty())
            params.insert("effort", brief().effort);
        call(StartTurn, "turn/start", params);
    }

    void onRequest(const QJsonValue &id, const QString &method, const QJsonValue &params)
    {
        const auto reply = [&](const char *decision) {
            return QJsonObject{{"id", id}, {"result", QJsonObject{{"decision", decision}}}};
        };
        const QString item = params[u"itemId"].toString();
        QString subject;
        if (method == u"item/fileChange/requestApproval") {
            const QStringList paths = m_openItems.value(item);
            const QString root = params[u"grantRoot"].toString();
            if (root.isEmpty() && mayEditAll(paths))
                return sendMessage(reply("accept"));
            subject = "Edit " + paths.join(", ") + (root.isEmpty() ? QString() : ", and from then on all of " + root);
        } else if (method == u"item/commandExecution/requestApproval") {
            const QString folder = params[u"cwd"].toString(brief().directory);
            subject = fill("Outside the sandbox%1: %2", folder == brief().directory ? QString() : ", in " + folder,
                           params[u"command"].toString());
        } else {
            m_refused << method;
            return sendMessage(unknownMethod(id));
        }
        ask({.call = item, .subject = subject, .yes = jsonLine(reply("accept")), .no = jsonLine(reply("decline"))});
    }

    void onNotification(const QString &method, const QJsonValue &params)
    {
        // Sub-agents report on threads of their own.
        const bool isOurs = params[u"threadId"].toString(session()) == session();
        if (method == u"item/started")
            onItemStarted(params[u"item"]);
        else if (method == u"item/completed")
            onItemCompleted(params[u"item"], isOurs);
        else if (method == u"thread/tokenUsage/updated")
            onUsage(params, isOurs);
        else if (method == u"account/rateLimits/updated")
            onRateLimits(params[u"rateLimits"]);
        else if (method == u"error" && params[u"willRetry"].toBool())
            addEvent(EventKind::Notice, params[u"error"][u"message"].toString() + u' '
                                            + params[u"error"][u"additionalDetails"].toString());
        else if (method == u"mcpServer/startupStatus/updated" && params[u"status"] == "failed")
            addEvent(EventKind::Notice, params[u"error"].toString());
        else if (method == u"turn/completed" && isOurs)
            onTurnCompleted(params[u"turn"]);
    }

    void onItemStarted(const QJsonValue &item)
    {
        if (const auto toolCall = toolCallIn(item)) {
            ++m_callsMade;
            m_openItems.insert(item[u"id"].toString(), pathsIn(item));
            addToolCall(toolCall->name, toolCall->target, toolCall->input);
        }
    }

    void onItemCompleted(const QJsonValue &item, bool isOurs)
    {
        const QString type = item[u"type"].toString();
        if (type == u"agentMessage") {
            addEvent(EventKind::Text, item[u"text"].toString());
            if (isOurs)
                setAnswer(item[u"text"].toString());
        } else if (type == u"reasoning") {
            addEvent(EventKind::Thinking, item[u"summary"].toVariant().toStringList().join(u'\n'));
        } else if (const auto toolCall = toolCallIn(item)) {
            if (!m_openItems.contains(item[u"id"].toString()))
                onItemStarted(item);
            m_openItems.remove(item[u"id"].toString());
            withdraw(item[u"id"].toString());
            const QString status = item[u"status"].toString();
            const bool declined = status == u"declined";
            if (declined)
                m_refused << toolCall->name + u' ' + toolCall->target;
            addEvent(declined || status == u"failed" ? EventKind::ToolError : EventKind::ToolResult,
                     declined ? QString("Refused: it reaches outside the sandbox.") : toolCall->output, toolCall->name);
        }
    }

    /// The totals cover the whole thread, and come again unchanged on a resume and after a failed call.
    void onUsage(const QJsonValue &params, bool isOurs)
    {
        const QJsonValue last = params[u"tokenUsage"][u"last"];
        const qint64 total = params[u"tokenUsage"][u"total"][u"totalTokens"].toInteger();
        const bool grew = std::exchange(m_threadTotals[params[u"threadId"].toString()], total) != total;
        if (!grew || (isOurs && params[u"turnId"].toString() != m_turn))
            return;
        const qint64 read = countIn(last[u"cachedInputTokens"]);
        const qint64 written = countIn(last[u"cacheWriteInputTokens"]);
        mutableUsage() += {.inputTokens = std::max<qint64>(countIn(last[u"inputTokens"]) - read - written, 0),
                           .outputTokens = countIn(last[u"outputTokens"]),
                           .cacheReadTokens = read,
                           .cacheWriteTokens = written};
    }

    void onRateLimits(const QJsonValue &limits)
    {
        const auto window = [&](QStringView name) {
            return std::pair(limits[name][u"usedPercent"].toDouble(), momentIn(limits[name][u"resetsAt"]));
        };
        const std::vector windows{window(u"primary"), window(u"secondary")};
        m_limitEnds.reset();
        for (const auto &[percent, reset] : windows)
            m_limitEnds = std::max(m_limitEnds, percent < 100 ? std::nullopt : reset);
        // The other limits are those of single models.
        if (limits[u"limitId"].toString("codex") == u"codex")
            setQuotas(windows);
    }

    void onTurnCompleted(const QJsonValue &turn)
    {
        const QString status = turn[u"status"].toString();
        if (status == u"completed")
            return concludeAnswered(m_refused, m_callsMade);
        const QString text = turn[u"error"][u"message"].toString(fill("The turn ended as \"%1\".", status));
        const QJsonValue info = turn[u"error"][u"codexErrorInfo"];
        const QJsonObject detailed = info.toObject();
        const int httpStatus = detailed.isEmpty() ? 0 : detailed.begin()->toObject().value("httpStatusCode").toInt();
        if (info == "usageLimitExceeded" || info == "rateLimitExceeded" || httpStatus == kTooManyRequests)
            conclude({.ending = Ending::UsageLimit,
                      .detail = text,
                      .limitEnds = m_limitEnds ? m_limitEnds : resetNamedIn(text, now(), brief().timeZone)});
        else if (info == "unauthorized" || httpStatus == kUnauthorized || text.startsWith(u"unexpected status 401"))
            conclude({.ending = Ending::SignedOut, .detail = text});
        else if (info == "contextWindowExceeded")
            conclude(sessionIsUnusable(text));
        else
            conclude({.ending = Ending::ToolFailed, .detail = text});
    }

    QString m_turn;
    QHash<QString, QStringList> m_openItems; ///< With the files that each would change.
    QHash<QString, qint64> m_threadTotals;
    QStringList m_refused;
    qint64 m_callsMade = 0;
    std::optional<QDateTime> m_limitEnds;
};

} // namespace

std::unique_ptr<Dialect> makeCodexDialect(const Brief &brief, const MayEdit &mayEdit)
{
    return std::make_unique<CodexDialect>(brief, mayEdit);
}

} // namespace hostler
