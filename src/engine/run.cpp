#include "engine/run.h"

#include "confinement/confined_run.h"
#include "confinement/tool_login.h"
#include "core/files.h"
#include "core/free_space.h"
#include "core/log.h"
#include "engine/fallback.h"
#include "engine/settlement.h"

namespace hostler {
namespace {

using namespace std::chrono_literals;

/// How long a tool that has given its result may take to save its session and exit.
constexpr auto kTimeToLeave = 2s;
/// How long a tool that is asked to end its turn may take, to tell its tokens and save its session.
constexpr auto kTimeToObey = 1s;
/// With the waits between them, about ten seconds.
constexpr int kMostFailedConnections = 11;

keeper::Cause causeOf(Ending stopAskedAs)
{
    return stopAskedAs == Ending::Cancelled ? keeper::Cause::Cancelled : keeper::Cause::Interrupted;
}

} // namespace

Run::Run(Services &services, Task task, RunRecord record)
    : m_services(services)
    , m_task(std::move(task))
    , m_record(std::move(record))
    , m_folder(services.profile, m_record.id)
{
    m_pump.setSingleShot(true);
    connect(&m_pump, &QTimer::timeout, this, &Run::pump);
}

Run::~Run()
{
    m_stopPreparing.request_stop();
    m_stopSweeping.request_stop();
    m_stopLending.request_stop();
}

Result<RunPlan> Run::planFrom(Board &board) const
{
    HOSTLER_LET(environment, board.environmentOf(m_task));
    HOSTLER_LET(order, board.orderFor(m_task));
    HOSTLER_LET(settings, m_services.settings.forRun(environment));
    Task task = m_task;
    HOSTLER_TRY(adaptToHandover(m_services.store, task, order));
    return RunPlan{.task = task, .order = order, .settings = settings, .environment = environment};
}

void Run::launch(Board &board)
{
    const auto prepare = [plan = planFrom(board), folder = m_folder, stop = m_stopPreparing.get_token()] {
        return plan ? folder.prepare(*plan, stop) : plan.error();
    };
    m_services.workers.run(this, prepare, [this](const Result<QStringList> &notices) {
        if (!notices) {
            noteStartFailure(notices.error());
            return sweep();
        }
        addNotices(*notices);
        attach();
    });
}

void Run::noteStartFailure(const Error &error)
{
    // Git does not always say why it cannot write, and by now there may be room again.
    const auto settings = m_services.settings.forEngine();
    const bool isFull = blamesFullDisk(error) || error.message.contains(u"unable to write")
                        || (settings && folderShortOfSpace(m_services.profile, *settings));
    m_startFailure = {.ending = isFull ? Ending::DiskFull : Ending::NeverStarted, .detail = error.message};
}

void Run::addNotices(const QStringList &notices)
{
    for (const QString &notice : notices) {
        if (m_services.store.addEvents(m_task.id, {Event::now(EventKind::Notice, notice)}))
            emit eventsAdded();
    }
}

void Run::keepLoginFresh(Board &board)
{
    if (!m_task.isConfined)
        return;
    m_loginCheck.setSingleShot(true);
    m_loginCheck.callOnTimeout(&board, [this, &board] {
        const auto lend = [plan = planFrom(board), stop = m_stopLending.get_token()]() -> Result<void> {
            HOSTLER_LET(planned, plan);
            HOSTLER_LET(installed,
                        findToolFor(planned.settings, planned.task.tool, planned.order, planned.environment));
            return lendLogin(installed, Room::of(planned.task), stop);
        };
        // While it is being prepared, that lends the login.
        if (m_phase != Phase::Attached)
            return m_loginCheck.start();
        m_isLending = true;
        m_services.workers.run(this, lend, [this](const Result<void> &) {
            m_isLending = false;
            m_phase == Phase::LeavingConfinement ? leave() : m_loginCheck.start();
        });
    });
    m_loginCheck.start(2s);
}

void Run::attach()
{
    const auto brief = m_folder.readBrief();
    if (!brief) {
        m_isDamaged = m_folder.hasJournal();
        return sweep();
    }
    m_transcriber = std::make_unique<Transcriber>(m_services.store, m_record,
                                                  QString::fromStdString(m_folder.files().journal()), *brief);
    if (!m_folder.awaitsKeeper())
        return connectToKeeper();
    if (m_record.stopAskedAs)
        return sweep();
    m_services.workers.run(
        this, [folder = m_folder, mask = brief->fileMask] { return folder.startKeeper(mask); },
        [this](const Result<void> &started) {
            if (!started)
                noteStartFailure(started.error());
            connectToKeeper();
        });
}

void Run::connectToKeeper()
{
    if (m_phase == Phase::Preparing) {
        m_phase = Phase::Attached;
        sendStop();
    }
    if (m_phase != Phase::Attached)
        return;
    m_link = std::make_unique<KeeperLink>(m_folder);
    connect(m_link.get(), &KeeperLink::greeted, this, &Run::onGreeted);
    connect(m_link.get(), &KeeperLink::closed, this, &Run::onLinkClosed);
    connect(m_link.get(), &KeeperLink::journalGrew, this, [this] {
        if (!m_pump.isActive())
            pump();
    });
}

void Run::onGreeted(qint64 inputReceived)
{
    const auto input = m_services.store.input(m_record.id);
    if (!input) {
        emit storeFailed(input.error());
        return onLinkClosed();
    }
    m_failedConnections = 0;
    m_inputClosed = false;
    m_released = false;
    m_link->sendInput(input->mid(inputReceived));
    sendStop();
}

void Run::onLinkClosed()
{
    if (m_link) {
        m_link->disconnect(this);
        m_link.release()->deleteLater();
    }
    if (m_phase != Phase::Attached)
        return;
    if (m_folder.readExitRecord())
        return close();
    if (!m_folder.keeperIsAlive())
        return sweep();
    if (++m_failedConnections < kMostFailedConnections)
        return QTimer::singleShot(5ms * (1 << m_failedConnections), this, &Run::connectToKeeper);
    // It could be neither answered nor cancelled.
    m_isDamaged = true;
    sweep();
}

Result<void> Run::stop(Ending as)
{
    if (m_record.stopAskedAs != Ending::Cancelled)
        m_record.stopAskedAs = as;
    // Stored first, for the next engine. The tree is ended even if the disk is full: that may be why.
    auto saved = m_services.store.saveRun(m_record);
    m_stopPreparing.request_stop();
    sendStop();
    return saved;
}

void Run::sendStop()
{
    if (!m_record.stopAskedAs || m_phase != Phase::Attached)
        return;
    if (m_link) {
        const Dialect &dialect = m_transcriber->dialect();
        const QByteArray request =
            dialect.isStopping() || dialect.openQuestion() ? QByteArray() : dialect.cancellation();
        const bool isAsked = !request.isEmpty() && interject(request, {});
        m_link->stop(causeOf(*m_record.stopAskedAs), isAsked ? kTimeToObey : 0s);
    }
    // For a keeper that is frozen.
    QTimer::singleShot(2 * kGraceTime, this, [this] {
        if (m_phase == Phase::Attached)
            sweep();
    });
}

void Run::sweep()
{
    m_phase = Phase::Sweeping;
    m_services.workers.run(
        this, [folder = m_folder, stop = m_stopSweeping.get_token()] { return folder.endLeftovers(stop); },
        [this](bool areGone) {
            if (areGone)
                close();
        });
}

void Run::leave()
{
    m_services.workers.run(this, std::bind_front(leaveConfinement, m_services.profile, m_task, m_record.id),
                           [this](const QStringList &notices) {
                               addNotices(notices);
                               close();
                           });
}

void Run::close()
{
    if (m_task.isConfined && std::exchange(m_phase, Phase::LeavingConfinement) != Phase::LeavingConfinement) {
        m_loginCheck.stop();
        m_stopLending.request_stop();
        return m_isLending ? void() : leave();
    }
    m_phase = Phase::Closing;
    if (m_transcriber)
        m_transcriber->expectNoMore();
    pump();
}

void Run::pump()
{
    if (m_phase == Phase::Ended)
        return;
    if (m_transcriber && !m_outcome) {
        const auto step = m_transcriber->step();
        if (!step)
            return retryLater(step.error());
        instructKeeper(step->input);
        if (step->hasEvents)
            emit eventsAdded();
        if (step->isCaughtUp && m_phase != Phase::Closing)
            emit progressed(m_transcriber->dialect().progress());
        if (!step->isCaughtUp)
            return m_pump.start(0);
        if (const Dialect &dialect = m_transcriber->dialect(); !dialect.brief().hasOwnCredential)
            m_services.quotas.report(m_task.tool, dialect.progress().quotas);
        followQuestion();
    }
    if (m_phase == Phase::Closing)
        finish();
}

void Run::instructKeeper(const QByteArray &input)
{
    // Until the keeper has said what it holds, input waits in the store.
    if (!m_link || !m_link->isGreeted())
        return;
    m_link->sendInput(input);
    if (m_transcriber->hasSentAll() && !std::exchange(m_inputClosed, true))
        m_link->closeInput();
    if (m_transcriber->dialect().conclusion() && !std::exchange(m_released, true))
        m_link->stop(keeper::Cause::Released, kTimeToLeave);
    if (m_record.stopAskedAs && m_transcriber->dialect().hasStopped())
        m_link->stop(causeOf(*m_record.stopAskedAs));
}

void Run::followQuestion()
{
    const Dialect::Question *question = m_phase == Phase::Attached ? m_transcriber->dialect().openQuestion() : nullptr;
    if (m_link && m_link->isGreeted())
        m_link->setWaitsForOwner(question);
    const qint64 number = question ? question->number : 0;
    if (number == m_lastQuestion)
        return;
    m_approval.reset();
    if (question) {
        // An earlier engine may have stored the answer, and died before the keeper had it.
        const auto input = m_services.store.input(m_record.id);
        if (!input)
            return retryLater(input.error());
        const QByteArray unseen = input->mid(m_transcriber->dialect().inputSeen());
        if (!unseen.contains(question->yes) && !unseen.contains(question->no))
            m_approval =
                std::make_unique<Approval>(m_services, m_task, *question, std::bind_front(&Run::deliverDecision, this));
    }
    m_lastQuestion = number;
}

void Run::deliverDecision(const QByteArray &reply, const QString &notice)
{
    const auto sent = interject(reply, {Event::now(EventKind::Notice, notice)});
    if (sent)
        return emit eventsAdded();
    emit storeFailed(sent.error());
    QTimer::singleShot(1s, m_approval.get(), [=, this] { deliverDecision(reply, notice); });
}

Result<void> Run::interject(const QByteArray &line, const std::vector<Event> &events)
{
    Store &store = m_services.store;
    HOSTLER_TRY(store.transaction([&]() -> Result<void> {
        HOSTLER_TRY(store.addEvents(m_task.id, events));
        return store.addInput(m_record.id, line);
    }));
    if (m_link && m_link->isGreeted())
        m_link->sendInput(line);
    return {};
}

RunOutcome Run::judge()
{
    Evidence evidence{.exit = m_folder.readExitRecord(),
                      .limits = m_folder.readLimits().value_or(keeper::Limits()),
                      .stopAskedAs = m_record.stopAskedAs,
                      .startFailure = m_startFailure,
                      .toolStarted = m_folder.hasJournal()};
    m_isDamaged |= m_folder.hasExitRecord() && !evidence.exit;
    if (m_transcriber) {
        m_lastEvents = m_transcriber->finish();
        evidence.dialect = &m_transcriber->dialect();
        // A keeper that is killed may leave half a frame. One that wrote its exit record has not.
        m_isDamaged |=
            m_transcriber->sawDamage() || (evidence.exit && (m_transcriber->hasTornEnd() || !evidence.toolStarted));
    }
    evidence.isDamaged = m_isDamaged;
    if (m_isDamaged) {
        const auto kept = m_folder.keepJournalAside();
        m_lastEvents.push_back(
            Event::now(EventKind::Notice, kept ? fill("The journal of this damaged run is kept as %1.", *kept)
                                               : QString("The journal of this run is missing.")));
    }
    return verdictOn(evidence);
}

void Run::finish()
{
    if (!m_outcome)
        m_outcome = judge();
    // A cancel may have come while the store was failing.
    if (m_record.stopAskedAs == Ending::Cancelled && stateAfter(m_outcome->ending) == TaskState::Queued)
        m_outcome->ending = Ending::Cancelled;
    const auto task = settle(m_services, m_record, *m_outcome, m_lastEvents);
    if (!task)
        return retryLater(task.error());
    m_phase = Phase::Ended;
    logInfo("run", "task %1, run %2: ended as %3", m_task.id, m_record.id, nameOf(m_outcome->ending));
    // The journal is the only other copy of the events, so it goes once they are on the disk.
    m_services.workers.run([flush = m_services.store.flusher(), folder = m_folder] {
        if (flush())
            folder.remove();
    });
    emit ended(*task);
}

void Run::retryLater(const Error &error)
{
    emit storeFailed(error);
    m_pump.start(1s);
}

} // namespace hostler
