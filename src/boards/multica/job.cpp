#include "boards/multica/job.h"

#include "boards/multica/briefing.h"
#include "core/files.h"
#include "core/log.h"
#include "core/secrets.h"
#include "tools/sign_in.h"

#include <QRegularExpression>

namespace hostler::multica {
namespace {

using Standing = Outbox::Standing;

QString recordFile(const Site &site, const TaskId &task)
{
    return site.services.profile.claimsFolder() + u'/' + task.text;
}

QString pageOf(const Claim &claim)
{
    if (!claim.issueId.isEmpty())
        return "issues/" + encoded(claim.issueId);
    if (!claim.chatId.isEmpty())
        return "chat?session=" + encoded(claim.chatId);
    return claim.autopilotId.isEmpty() ? QString() : "autopilots/" + encoded(claim.autopilotId);
}

Task taskFor(const Site &site, const ClaimRecord &record, const Secrets &secrets)
{
    static const QRegularExpression sessionId(R"(\A\w[\w.-]{0,127}\z)");
    const Claim &claim = record.claim;
    const QString subject = !claim.issueId.isEmpty()  ? claim.issueId
                            : !claim.chatId.isEmpty() ? claim.chatId
                                                      : claim.id;
    return {.board = site.board.id,
            .title = headline(secrets.masked(claim.title.isEmpty() ? claim.agent.name : claim.title), 80),
            .model = claim.agent.model,
            .effort = claim.agent.thinkingLevel,
            .session = sessionId.match(claim.priorSession).captured(),
            .createdAt = record.claimedAt,
            .worksiteKey = fill("%1 %2 %3", site.board.id, claim.agent.id, subject),
            .delivery = Delivery::Pending,
            .page = pageOf(claim)};
}

} // namespace

Job::Job(Site &site, Pace &pace, ClaimRecord record, const Task &task, Standing standing)
    : m_site(site)
    , m_record(std::move(record))
    , m_outbox(site, pace, m_record, task, standing)
{
    connect(&m_outbox, &Outbox::standingChanged, this, &Job::followServer);
    connect(&m_outbox, &Outbox::finished, this, &Job::close);
}

Result<std::unique_ptr<Job>> Job::accept(Site &site, Pace &pace, ClaimRecord record, const ToolKey &tool)
{
    Store &store = site.services.store;
    const Secrets secrets = Secrets::in(customVariablesOf(record.claim), record.claim.agent.arguments);
    const QString shown = abridged(secrets.masked(requestOf(record.claim, site.account.brand)), 64LL * 1024);
    HOSTLER_LET(id, store.unusedTaskId());
    HOSTLER_LET(position, store.nextQueuePosition());
    Task task = taskFor(site, record, secrets);
    task.id = id;
    task.tool = tool;
    task.queuePosition = position;
    HOSTLER_TRY(makePrivateFolder(site.services.profile.claimsFolder()));
    HOSTLER_TRY(replaceFile(recordFile(site, id), encodeRecord(record)));
    HOSTLER_TRY(store.transaction([&]() -> Result<void> {
        HOSTLER_TRY(store.addTask(task, record.claim.id));
        HOSTLER_TRY(store.addRequest(id, {.shown = shown}));
        return store.addEvents(id, {Event::now(EventKind::Request, shown)});
    }));
    return std::unique_ptr<Job>(new Job(site, pace, std::move(record), task, Standing::Dispatched));
}

std::unique_ptr<Job> Job::recover(Site &site, Pace &pace, const Task &task)
{
    ClaimRecord record = decodeRecord<ClaimRecord>(readFile(recordFile(site, task.id)).valueOr({})).valueOr({});
    // Without its record the task cannot start again, but the store has enough to report on it.
    if (record.claim.id.isEmpty())
        record = {.claim = {.id = site.services.store.submissionOf(task.id).valueOr({})}, .claimedAt = task.createdAt};
    return std::unique_ptr<Job>(new Job(site, pace, std::move(record), task, Standing::Unknown));
}

void Job::begin()
{
    m_outbox.hurry();
    followServer();
}

void Job::followServer()
{
    const Standing standing = m_outbox.standing();
    if (task().isFinished() || standing == Standing::Unknown)
        return;
    if (standing > Standing::Running) {
        logInfo("board", "task %1: the board has ended it", task().id);
        m_isEnding = true;
        emit endWanted(Ending::Cancelled, QString());
    } else if (m_record.claim.token.isEmpty() && task().state == TaskState::Queued) {
        m_isEnding = true;
        emit endWanted(Ending::RecordDamaged, "The task's record is missing or damaged, or came without a token.");
    } else if (!m_record.isAdmitted && !m_admission && task().state == TaskState::Queued) {
        admit();
    } else if (mayStart()) {
        emit changed();
    }
}

void Job::admit()
{
    m_admission = std::make_unique<Admission>(m_site, m_record, task().id);
    connect(m_admission.get(), &Admission::recordChanged, this, &Job::save);
    connect(m_admission.get(), &Admission::waiting, this, [this](const QString &forOwner, const QString &forBoard) {
        wait(forOwner, forBoard);
        emit changed();
    });
    connect(m_admission.get(), &Admission::refused, this, [this](Ending ending, const QString &detail) {
        m_isEnding = true;
        emit endWanted(ending, detail);
    });
    connect(m_admission.get(), &Admission::admitted, this, [this] {
        m_record.isAdmitted = true;
        m_record.isAdmitted = save();
        if (!m_record.isAdmitted)
            return;
        m_outbox.setTask(m_site.services.store.task(task().id).valueOr(task()));
        emit changed();
    });
    m_admission->advance();
}

void Job::admitAgain()
{
    if (task().isFinished() || m_isEnding)
        return;
    m_admission.reset();
    m_record.isAdmitted = false;
    if (save())
        followServer();
}

bool Job::save()
{
    const auto saved = replaceFile(recordFile(m_site, task().id), encodeRecord(m_record));
    if (!saved && blamesFullDisk(saved.error())) {
        QTimer::singleShot(std::chrono::seconds(1), this, &Job::admitAgain);
    } else if (!saved) {
        m_isEnding = true;
        emit endWanted(Ending::NeverStarted, saved.error().message);
    }
    return bool(saved);
}

void Job::wait(const QString &reasonForOwner, const QString &reasonForBoard)
{
    if (task().detail != reasonForOwner && !task().startedAt)
        m_outbox.setTask(
            m_site.services.store.changeTask(task().id, [&](Task &stored) { stored.detail = reasonForOwner; })
                .valueOr(task()));
    m_outbox.explainWait(fill("%1 (%2).", reasonForBoard, m_site.settings().deviceName));
}

bool Job::mayStart() const
{
    return task().state == TaskState::Queued && m_record.isAdmitted && !m_isEnding
           && m_outbox.standing() != Standing::Unknown;
}

bool Job::mayFallBack() const
{
    const Environment variables = customVariablesOf(m_record.claim);
    const auto isSet = [&](const QString &name) { return !variables.value(name).isEmpty(); };
    return m_record.command.isEmpty()
           && (m_record.claim.agent.environment.isEmpty()
               || std::ranges::none_of(credentialVariables(toolNamed({}, task().ownTool()), variables), isSet));
}

bool Job::isPreparing() const
{
    return task().state == TaskState::Queued && !m_record.isAdmitted && m_admission && !m_admission->waitsForOwner()
           && !m_isEnding;
}

void Job::setTask(const Task &task)
{
    if (task.isFinished() && m_admission)
        m_admission.reset();
    const bool wasRunning = this->task().state == TaskState::Running;
    if (task.state == TaskState::Running && !wasRunning)
        checkouts().prepare();
    if (task.state != TaskState::Running && wasRunning && !m_record.claim.repositories.empty())
        checkouts().dropPrepared();
    if (task.state != TaskState::Running)
        m_checkouts.reset();
    m_outbox.setTask(task);
    if (task.state == TaskState::Queued && (m_record.claim.token.isEmpty() || !m_record.isAdmitted))
        followServer();
}

void Job::review(const Capacity &capacity)
{
    if (task().state != TaskState::Queued || m_isEnding)
        return;
    const auto hold =
        std::ranges::find_if(capacity.holds, [this](const Hold &each) { return each.covers(task().ownTool()); });
    const std::optional<QDateTime> reset = hold == capacity.holds.end() ? std::nullopt : hold->until;
    m_isEnding = std::max(reset.value_or(QDateTime()), QDateTime::currentDateTimeUtc()) > m_record.tokenEnds();
    if (m_isEnding && reset)
        emit endWanted(Ending::UsageLimit, fill("%1 It resets at %2 UTC, later than a task can wait.", hold->message,
                                                reset->toUTC().toString("yyyy-MM-dd HH:mm")));
    else if (m_isEnding)
        emit endWanted(Ending::Expired, "It waited for a day, which is as long as its token lasts.");
    else if (!mayStart() || m_outbox.standing() != Standing::Dispatched)
        return;
    else if (capacity.busyDirectories.contains(task().checkout.directory))
        wait("It waits for another task in the same folder.", "Waiting for another task in the same folder");
    else
        wait({}, hold == capacity.holds.end() ? QString("Waiting for a free slot") : "Waiting: " + hold->describe());
}

Checkouts &Job::checkouts()
{
    if (!m_checkouts)
        m_checkouts = std::make_unique<Checkouts>(m_site, m_record);
    return *m_checkouts;
}

void Job::close(Delivery delivery)
{
    const auto saved =
        m_site.services.store.changeTask(task().id, [delivery](Task &stored) { stored.delivery = delivery; });
    if (!saved && blamesFullDisk(saved.error()))
        return QTimer::singleShot(std::chrono::seconds(1), this, [this, delivery] { close(delivery); });
    if (delivery == Delivery::Undelivered)
        logWarning("board", "task %1: the board had ended it, and did not take its result. The result is kept here.",
                   task().id);
    // After any other failure the next engine reports again, which is harmless.
    if (saved)
        QFile::remove(recordFile(m_site, task().id));
    emit closed();
}

} // namespace hostler::multica
