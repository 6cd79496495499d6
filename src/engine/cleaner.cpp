#include "engine/cleaner.h"

#include "core/files.h"
#include "core/log.h"
#include "platform/folder_tree.h"

#include <condition_variable>

namespace hostler {
namespace {

using namespace std::chrono_literals;
using cleanup::Mode;

/// Soon, because a laptop may never be up for half an hour; not at once, because recovery comes first.
constexpr auto kFirstPass = 3min;
constexpr auto kBetweenPasses = 30min;

/// Starts `ask` on the thread of `context`, and waits on this one for its answer.
template <typename T>
Result<T> waitFor(QObject *context, const std::stop_token &stop, std::function<void(const Done<T> &)> ask)
{
    struct Mailbox {
        std::mutex mutex;
        std::condition_variable_any arrived;
        std::optional<Result<T>> answer;
    };
    const auto mailbox = std::make_shared<Mailbox>();
    QMetaObject::invokeMethod(context, [mailbox, stop, start = std::move(ask)] {
        if (stop.stop_requested())
            return;
        start([mailbox](Result<T> answer) {
            const std::scoped_lock lock(mailbox->mutex);
            mailbox->answer = std::move(answer);
            mailbox->arrived.notify_one();
        });
    });
    std::unique_lock lock(mailbox->mutex);
    mailbox->arrived.wait(lock, stop, [&] { return mailbox->answer.has_value(); });
    return std::move(mailbox->answer).value_or(failure("The clean-up was interrupted."));
}

} // namespace

Cleaner::Cleaner(Services &services, Scheduler &scheduler, const TaskCommands &tasks)
    : m_services(services)
    , m_scheduler(scheduler)
    , m_tasks(tasks)
{
    m_routine.setSingleShot(true);
    m_routine.callOnTimeout(this, &Cleaner::runRoutine);
    m_forgetting.setInterval(10ms);
    m_forgetting.callOnTimeout(this, &Cleaner::forgetOldTasks);
    connect(&services.holds, &Holds::changed, this, [this] {
        const bool isShort = std::ranges::count(m_services.holds.all(), HoldKind::LowDisk, &Hold::kind) > 0;
        if (!std::exchange(m_wasShortOfSpace, isShort) && isShort && m_routine.isActive())
            m_routine.start(0);
    });
}

Cleaner::~Cleaner()
{
    m_stop.request_stop();
    if (const auto thread = std::move(m_thread))
        thread->wait();
}

void Cleaner::startRoutine()
{
    if (!m_routine.isActive())
        m_routine.start(kFirstPass);
}

void Cleaner::runRoutine()
{
    m_routine.start(kBetweenPasses);
    m_scheduler.checkDisk();
    if (const auto settings = m_services.settings.forEngine(); !settings || !settings->cleansUp || !m_requests.empty())
        return;
    request(Mode::Routine, Environment::current(), this, [this](const Result<DiskReport> &report) {
        if (!report && !m_stop.stop_requested())
            logWarning("cleanup", "%1", report.error().message);
    });
}

void Cleaner::request(Mode mode, const Environment &caller, QObject *asker, const Done<DiskReport> &done)
{
    m_requests.push_back({mode, caller, asker, done});
    if (mode != Mode::Routine) {
        connect(asker, &QObject::destroyed, this, [this] {
            if (m_thread && !m_requests.front().asker)
                m_stop.request_stop();
        });
    }
    if (!m_thread)
        return startNext();
    if (m_requests.front().mode == Mode::Routine && m_stop.request_stop())
        m_requests.push_back(Request(m_requests.front()));
}

void Cleaner::startNext()
{
    if (m_thread)
        return;
    std::erase_if(m_requests, [](const Request &each) { return !each.asker; });
    // Those for whom someone waits come first.
    std::ranges::stable_partition(m_requests, [](const Request &each) { return each.mode != Mode::Routine; });
    if (m_requests.empty())
        return;
    const Request &next = m_requests.front();
    const auto settings = m_services.settings.forEngine();
    if (!settings) {
        const Done<DiskReport> done = next.done;
        m_requests.pop_front();
        done(settings.error());
        return startNext();
    }
    m_stop = {};
    const auto pass = std::make_shared<cleanup::Pass>(
        cleanup::Pass::Plan{m_services.profile, *settings, next.environment, next.mode, m_stop.get_token()},
        callsFor(m_stop.get_token()), m_reminders);
    m_thread.reset(QThread::create([this, pass, isRoutine = next.mode == Mode::Routine] {
        // Not while the user waits: under load it would hardly move.
        if (isRoutine)
            platform::makeThisThreadBackground();
        QMetaObject::invokeMethod(this, [this, pass, report = pass->run()] { onPassEnded(*pass, report); });
    }));
    connect(m_thread.get(), &QThread::finished, this, [this] {
        m_thread.release()->deleteLater();
        m_requests.pop_front();
        startNext();
    });
    m_thread->start();
}

void Cleaner::onPassEnded(const cleanup::Pass &pass, const Result<DiskReport> &report)
{
    const Request request = m_requests.front();
    if (report && request.mode != Mode::Report) {
        m_reminders = pass.reminders();
        m_oldTasks = pass.survey().tasksWithoutFolder;
        m_oldTasksPosition = pass.survey().lastPosition;
        m_forgetting.start();
        m_scheduler.checkDisk();
    }
    request.done(report);
}

cleanup::EngineCalls Cleaner::callsFor(const std::stop_token &stop)
{
    return {
        .review =
            [this, stop](const std::vector<PastTask> &tasks) {
                return waitFor<BoardReview>(this, stop, std::bind_front(&Cleaner::review, this, tasks))
                    .valueOr({.unasked = {BoardId()}});
            },
        .takeAway =
            [this, stop](const cleanup::Site &site, qint64 position, const QString &path, const QString &trash) {
                return waitFor<void>(this, stop, [=, this](const Done<void> &done) {
                    const auto unwanted = checkUnwanted(site, position);
                    done(unwanted ? renameFolder(path, trash) : unwanted);
                });
            },
        .atOnce =
            [this, stop](const std::function<Result<void>()> &job) {
                return waitFor<void>(this, stop,
                                     [this, job](const Done<void> &done) { m_services.workers.run(this, job, done); });
            },
    };
}

void Cleaner::review(const std::vector<PastTask> &tasks, const Done<BoardReview> &done)
{
    const auto all = std::make_shared<BoardReview>();
    const auto waiting = std::make_shared<std::size_t>(m_scheduler.boards().size());
    for (Board *board : m_scheduler.boards()) {
        // A board that is removed meanwhile never answers.
        auto *asking = new QObject(board);
        connect(asking, &QObject::destroyed, this, [all, waiting, done] {
            if (--*waiting == 0)
                done(*all);
        });
        board->review(tasks, [all, asking](BoardReview review) {
            all->finished.merge(review.finished);
            all->repositories += review.repositories;
            all->unasked.merge(review.unasked);
            asking->deleteLater();
        });
    }
}

Result<void> Cleaner::checkUnwanted(const cleanup::Site &site, qint64 position)
{
    const Task last = site.last.value_or(PastTask()).task;
    bool isWanted = m_tasks.isAtWorkOn(last.id);
    const auto look = [&](const Task &task) {
        isWanted |= (!last.worksiteKey.isEmpty() && task.worksiteKey == last.worksiteKey)
                    || (task.checkout.directory.contains(site.folder.section(u'/', -1))
                        && cleanup::worksiteFolderOf(task) == site.folder)
                    || task.worksite.endsWith(site.folder.section(u'/', -2));
    };
    // One that its board has not yet given a folder may be older than the survey.
    HOSTLER_LET(pending,
                last.worksiteKey.isEmpty() ? std::vector<Task>() : m_services.store.tasksToDeliver(last.board));
    std::ranges::for_each(pending, look);
    HOSTLER_TRY(m_services.store.forEachTaskAfter(position, [&](const PastTask &past) { look(past.task); }));
    return isWanted ? failure("Its task is active.") : Result<void>();
}

/// A little at a time, so that a long transcript holds nothing up.
void Cleaner::forgetOldTasks()
{
    // Not during a pass, which counts on the queue's positions never going back.
    if (m_thread)
        return;
    if (m_oldTasks.empty())
        return m_forgetting.stop();
    const auto task = m_services.store.task(m_oldTasks.back());
    const auto isGone = task && task->queuePosition <= m_oldTasksPosition && task->isFinished()
                            ? m_services.store.forgetSomeOf(task->id)
                            : true;
    if (isGone && !*isGone)
        return;
    m_oldTasks.pop_back();
    if (m_oldTasks.empty())
        emit m_scheduler.runsChanged();
}

} // namespace hostler
