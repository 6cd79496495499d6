#include "boards/multica/outbox.h"

#include "core/log.h"

namespace hostler::multica {
namespace {

using namespace std::chrono_literals;
using Standing = Outbox::Standing;

/// A task's first event is its request, which the board knows. So an event's `seq` is its number less one.
constexpr qint64 kRequestEvent = 1;
/// With the store's page size, this keeps a call under the megabyte that gateways commonly take.
constexpr qsizetype kLongestMessage = 128LL * 1024;
constexpr auto kBetweenUsageReports = 3s;
/// After so many, a short notice goes in a text's place, so that what follows it gets through.
constexpr int kMostRejections = 2;

bool rejectsBody(const HttpAnswer &answer)
{
    return answer.isForbidden() || QList{400, 406, 413, 422}.contains(answer.status);
}

std::optional<QJsonObject> messageOf(const Event &event)
{
    QJsonObject message{{"seq", event.number - kRequestEvent}, {"type", "text"}};
    const QString text = abridged(event.text, kLongestMessage);
    switch (event.kind) {
    case EventKind::Request:
    case EventKind::Diagnostics: return std::nullopt;
    case EventKind::Text:
    case EventKind::Output: message.insert("content", text); break;
    // The board joins neighbouring texts with nothing between them.
    case EventKind::Notice: message.insert("content", fill("\n\n[Hostler] %1\n\n", text)); break;
    case EventKind::Thinking:
        message.insert("type", "thinking");
        message.insert("content", text);
        break;
    case EventKind::ToolCall: {
        const QJsonDocument input = QJsonDocument::fromJson(event.input.toUtf8());
        message.insert("type", "tool_use");
        message.insert("tool", event.name);
        message.insert("input", input.isObject() ? input.object() : QJsonObject{{"description", text}});
        break;
    }
    case EventKind::ToolResult:
    case EventKind::ToolError:
        message.insert("type", "tool_result");
        message.insert("tool", event.name);
        message.insert("output", text);
        break;
    }
    return message;
}

struct Blame {
    const char *reason; ///< The server retries some, and sorts an empty one by the error's text.
    const char *whoActs;
};

Blame blameFor(Ending ending)
{
    constexpr const char *owner = "%1, who runs that machine, can see more with: hostler task show %2";
    constexpr const char *asker =
        "Whoever asked can run it again; its files are kept. %1 can see more with: hostler task show %2";
    switch (ending) {
    case Ending::Completed:
    case Ending::PartlyRefused:
    case Ending::ToolFailed: return {"", owner};
    case Ending::NeverStarted:
    case Ending::OutOfMemory:
    case Ending::TooMuchOutput: return {"agent_error.process_failure", owner};
    case Ending::Refused:
    case Ending::Denied: return {"agent_blocked", "Only %1, who runs that machine, can allow it (task %2 there)."};
    case Ending::TimedOut: return {"agent_error.agent_timeout", asker};
    case Ending::Stalled: return {"idle_watchdog", asker};
    case Ending::Cancelled: return {"cancelled", "%1 cancelled it on that machine (task %2 there)."};
    case Ending::LeftOpen:
    case Ending::Expired: return {"agent_error.unknown", asker};
    case Ending::UsageLimit: return {"agent_error.provider_quota_limit", asker};
    case Ending::SignedOut: return {"agent_error.provider_auth_or_access", owner};
    case Ending::Interrupted:
    case Ending::KeeperLost:
    case Ending::DiskFull:
    case Ending::RecordDamaged:
    case Ending::SessionLost: return {"runtime_recovery", owner};
    }
    Q_UNREACHABLE();
}

} // namespace

std::chrono::milliseconds Pace::book()
{
    constexpr auto interval = 11ms;
    constexpr auto burst = 50 * interval;
    const auto now = std::chrono::steady_clock::now();
    m_nextFree = std::max(m_nextFree, now - burst) + interval;
    return std::max(std::chrono::ceil<std::chrono::milliseconds>(m_nextFree - now), 0ms);
}

Outbox::Outbox(Site &site, Pace &pace, const ClaimRecord &record, Task task, Standing standing)
    : m_site(site)
    , m_pace(pace)
    , m_record(record)
    , m_task(std::move(task))
    , m_standing(standing)
    , m_confirmed(std::max(kRequestEvent, site.services.store.deliveredEvents(m_task.id).valueOr(0)))
    , m_isUncertain(standing == Standing::Unknown)
{
    m_sinceSave.start();
    for (QTimer *timer : {&m_pause, &m_usageLater}) {
        timer->setSingleShot(true);
        connect(timer, &QTimer::timeout, this, &Outbox::step);
    }
    m_pause.setTimerType(Qt::PreciseTimer);
}

void Outbox::setTask(const Task &task)
{
    m_task = task;
    m_progress = {};
    m_mayHaveEvents = true;
    step();
}

void Outbox::setProgress(const RunProgress &progress)
{
    m_progress = progress;
    m_mayHaveEvents = true;
    step();
}

void Outbox::explainWait(const QString &reason)
{
    m_waitReason = reason;
    step();
}

void Outbox::hurry()
{
    m_backoff.reset();
    // Not at once: a call that timed out may still be on its way into the server's database.
    if (m_pause.remainingTimeAsDuration() > 500ms)
        m_pause.start(500ms);
    step();
}

void Outbox::call(const char *method, const QString &endpoint, const QJsonValue &body, const Take &take,
                  const std::function<void()> &rejected)
{
    m_isBusy = true;
    const QString path = fill("/api/daemon/tasks/%1/%2", encoded(m_record.claim.id), endpoint);
    m_site.send({.method = method, .path = path, .body = body}, this, [=, this](const HttpAnswer &answer) {
        m_isBusy = false;
        const bool isGone = answer.isGone();
        const bool isRejected = rejected && rejectsBody(answer);
        // A question that is refused tells nothing, and it is gateways that forbid.
        const bool isFinal = isGone || (answer.isRefusal() && body.isObject() && !answer.isForbidden());
        if (isRejected || isFinal)
            logWarning("board", "task %1, %2: %3", m_task.id, endpoint, answer.error().message);
        if (isRejected)
            rejected();
        if (isRejected || (!answer.isOk() && !isFinal))
            return m_pause.start(m_backoff.next(answer.retryAfter()));
        m_backoff.reset();
        isGone ? learnStanding(answer) : take(answer);
        step();
    });
}

QString Outbox::leftOut(const char *what) const
{
    return fill("The server did not take %1. It is on %2: hostler task logs %3", what, m_site.settings().deviceName,
                m_task.id);
}

void Outbox::learnStanding(const HttpAnswer &answer)
{
    static const QMap<QString, Standing> standings{{"dispatched", Standing::Dispatched},
                                                   {"waiting_local_directory", Standing::Waiting},
                                                   {"running", Standing::Running},
                                                   {"cancelled", Standing::Cancelled}};
    const Standing heard =
        answer.isOk() ? standings.value(answer.json()[u"status"].toString(), Standing::Ended) : Standing::Gone;
    // Answers may overtake each other, and a task never moves back.
    if (heard > m_standing) {
        m_standing = heard;
        emit standingChanged();
    }
}

void Outbox::checkStanding()
{
    if (m_standing > Standing::Running || m_task.isFinished())
        return;
    m_mustCheckAgain = std::exchange(m_isChecking, true);
    if (m_mustCheckAgain)
        return;
    m_site.get(fill("/api/daemon/tasks/%1/status", encoded(m_record.claim.id)), this, [this](const HttpAnswer &answer) {
        m_isChecking = false;
        if (answer.json()[u"status"].isString() || answer.isGone())
            learnStanding(answer);
        if (m_mustCheckAgain)
            checkStanding();
        step();
    });
}

void Outbox::step()
{
    if (m_isBusy || m_pause.isActive() || m_site.http.token().isEmpty())
        return;
    if (m_standing != Standing::Gone && (sendState() || sendEvents() || sendProgress()))
        return;
    if (m_task.isFinished())
        sendEnding();
}

bool Outbox::sendState()
{
    const auto learn = [this](const HttpAnswer &answer) { learnStanding(answer); };
    // A repeat is refused, so a refusal only says that we must ask.
    const auto learnOrAsk = [this, learn](const HttpAnswer &answer) {
        if (answer.isOk())
            return learn(answer);
        m_standing = Standing::Unknown;
        m_pause.start(100ms);
    };
    if (m_standing == Standing::Unknown)
        call("GET", "status", QJsonValue::Undefined, learn);
    else if (m_standing < Standing::Running && m_task.startedAt)
        call("POST", "start", QJsonObject(), learnOrAsk);
    else if (m_standing == Standing::Dispatched && !m_waitReason.isEmpty() && !m_task.isFinished())
        call("POST", "wait-local-directory", QJsonObject{{"reason", m_waitReason}}, learnOrAsk);
    return m_isBusy;
}

bool Outbox::sendEvents()
{
    if (m_isUncertain) {
        call("GET", fill("messages?since=%1", m_confirmed - kRequestEvent), QJsonValue::Undefined,
             [this](const HttpAnswer &answer) {
                 qint64 last = m_confirmed;
                 for (const QJsonArray arrived = answer.json().toArray(); const QJsonValue message : arrived)
                     last = std::max(last, message[u"seq"].toInteger() + kRequestEvent);
                 confirmEvents(last);
             });
        return true;
    }
    if (!m_mayHaveEvents)
        return false;
    Store &store = m_site.services.store;
    const auto last = store.lastEventNumber(m_task.id);
    if (last && *last <= m_confirmed)
        return m_mayHaveEvents = false;
    const bool isFarBehind = last.valueOr(0) - m_confirmed > kEventsInPage;
    if (!std::exchange(m_isBooked, true) && !m_task.isFinished() && !isFarBehind) {
        if (const auto wait = m_pace.book(); wait > 0ms) {
            m_pause.start(wait);
            return true;
        }
    }
    const auto page = store.eventsAfter(m_task.id, m_confirmed);
    if (!page) {
        m_pause.start(m_backoff.next());
        return true;
    }
    if (page->events.empty())
        return m_mayHaveEvents = false;
    sendBatch(std::span(page->events).first(std::min(page->events.size(), m_largestBatch)));
    return true;
}

void Outbox::sendBatch(std::span<const Event> events)
{
    QJsonArray messages;
    for (const Event &event : events) {
        const bool isReplaced = m_rejections >= kMostRejections;
        if (const auto message = messageOf(
                isReplaced ? Event{.kind = EventKind::Notice, .text = leftOut("a message"), .number = event.number}
                           : event))
            messages.append(*message);
    }
    m_isBooked = false;
    m_isUncertain = true;
    const auto taken = [this, last = events.back().number](const HttpAnswer &) {
        m_rejections = 0;
        m_largestBatch = std::min(m_largestBatch, SIZE_MAX / 2) * 2;
        confirmEvents(last);
    };
    call("POST", "messages", QJsonObject{{"messages", messages}}, taken, [this, count = events.size()] {
        m_largestBatch = (count + 1) / 2;
        m_rejections += count == 1 ? 1 : 0;
    });
}

void Outbox::confirmEvents(qint64 number)
{
    m_confirmed = number;
    m_isUncertain = false;
    // Now and then is enough: a new engine asks the server for the rest.
    if (m_sinceSave.hasExpired(5000) && m_site.services.store.saveDeliveredEvents(m_task.id, number))
        m_sinceSave.start();
}

bool Outbox::sendProgress()
{
    // The server would give it to the agent's own tool next time.
    const QString session = m_task.standsInFor.text.isEmpty() ? m_progress.session : QString();
    if (!session.isEmpty() && session != m_sentSession) {
        call("POST", "session", QJsonObject{{"session_id", session}, {"work_dir", m_task.checkout.directory}},
             [this, session](const HttpAnswer &) { m_sentSession = session; });
        return true;
    }
    Usage total = m_task.usage;
    total += m_progress.usage;
    if (total == m_sentUsage)
        return false;
    if (!m_task.isFinished() && m_sinceUsage.isValid()
        && !m_sinceUsage.hasExpired(std::chrono::milliseconds(kBetweenUsageReports).count())) {
        if (!m_usageLater.isActive())
            m_usageLater.start(kBetweenUsageReports);
        return false;
    }
    // The server keeps one total for each model's name, so the name must not change between reports.
    const QString model = m_task.usageModel.isEmpty() ? m_progress.model : m_task.usageModel;
    QJsonObject entry = toJson(total).toObject();
    entry.remove("cost_usd");
    entry.insert("provider", m_task.ownTool().text);
    entry.insert("model", model.isEmpty() ? "unknown" : model);
    if (total.costUsd > 0)
        entry.insert("cost_usd_ticks", qRound64(total.costUsd * 1e10));
    m_sinceUsage.start();
    call("POST", "usage", QJsonObject{{"usage", QJsonArray{entry}}},
         [this, total](const HttpAnswer &) { m_sentUsage = total; });
    return true;
}

QJsonObject Outbox::endingReport() const
{
    const Claim &claim = m_record.claim;
    const Checkout &checkout = m_task.checkout;
    QJsonObject report{{"session_id", m_task.standsInFor.text.isEmpty() ? m_task.session : QString()},
                       {"work_dir", checkout.directory}};
    if (!checkout.repository.isEmpty()) {
        report.insert("branch_name", checkout.branch);
        report.insert("durable_work_dir", m_record.localDirectory);
    }
    const std::vector<RunRecord> runs = m_site.services.store.runsOf(m_task.id).valueOr({});
    if (std::ranges::any_of(runs, [](const RunRecord &run) { return run.ending == Ending::SessionLost; }))
        report.insert("retired_session_id", claim.priorSession);
    if (m_task.state == TaskState::Succeeded) {
        QString output = abridged(m_site.services.store.answer(m_task.id).valueOr({}), kLongestMessage);
        if (!m_task.detail.isEmpty())
            output += "\n\n" + m_task.detail;
        // Where the server shows the output as a message, it reads \n and \t in it as escapes.
        report.insert("output", claim.autopilotRunId.isEmpty() || !claim.issueId.isEmpty()
                                    ? output.replace(u'\\', "\\\\")
                                    : output);
        return report;
    }
    const Blame blame = blameFor(m_task.reason.value_or(Ending::ToolFailed));
    report.insert("failure_reason", blame.reason);
    report.insert("error", fill("On %1: %2\n\n%3", m_site.settings().deviceName,
                                m_task.detail.isEmpty() ? QString("The run was ended.") : m_task.detail,
                                fill(blame.whoActs, m_site.account.userName, m_task.id)));
    return report;
}

void Outbox::sendEnding()
{
    const bool succeeded = m_task.state == TaskState::Succeeded;
    const auto finish = [this](bool isDelivered) {
        m_isBusy = true; // For good.
        emit finished(isDelivered ? Delivery::Delivered : Delivery::Undelivered);
    };
    if (m_standing == Standing::Gone)
        return finish(m_task.state == TaskState::Cancelled);
    if (m_standing == Standing::Cancelled)
        return call("POST", "cancel-ack", endingReport(), [=](const HttpAnswer &) { finish(!succeeded); });
    emit reportingEnd();
    QJsonObject report = endingReport();
    const bool isReplaced = m_rejections >= kMostRejections;
    if (isReplaced)
        report.insert(succeeded ? "output" : "error", leftOut("the result"));
    // The server answers 200 whatever the task's state. Only the state in the answer tells whether the report counted.
    const auto taken = [=, this](const HttpAnswer &answer) {
        const QString status = answer.json()[u"status"].toString();
        status == u"cancelled" ? learnStanding(answer)
                               : finish(!isReplaced && status == (succeeded ? u"completed" : u"failed"));
    };
    call("POST", succeeded ? "complete" : "fail", report, taken, [this] {
        ++m_rejections;
        m_standing = Standing::Unknown; // Asking first shows that other calls get through.
    });
}

} // namespace hostler::multica
