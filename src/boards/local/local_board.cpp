#include "boards/local/local_board.h"

#include "core/files.h"
#include "core/json.h"

#include <QDir>

namespace hostler {
namespace {

constexpr qsizetype kLongestRecap = 16LL * 1024;

} // namespace

LocalBoard::LocalBoard(Profile profile, Store &store)
    : m_profile(std::move(profile))
    , m_store(store)
{
    // An engine may have died between storing an ending and removing the file.
    for (const QString &name : QDir(m_profile.environmentsFolder()).entryList(QDir::Files)) {
        const auto tasks = m_store.tasksStartingWith(name);
        if (tasks && (tasks->empty() || tasks->front().isFinished()))
            QFile::remove(environmentFile({name}));
    }
}

BoardStatus LocalBoard::status()
{
    const auto queued = m_store.countQueued(id());
    return {.id = id(), .name = "Local queue", .queued = queued ? *queued : 0};
}

Result<std::optional<Task>> LocalBoard::next(const Capacity &capacity)
{
    return m_store.firstQueued(id(), capacity.unavailableTools);
}

Result<Order> LocalBoard::orderFor(const Task &task)
{
    HOSTLER_LET(requests, m_store.requests(task.id));
    if (requests.empty())
        return failure("The store has lost the prompt of task %1. Reply to it with the prompt.", task.id);
    Order order{.prompt = requests.back().prompt,
                .instructions = promptFrom("instructions", {{"branch", task.checkout.branch}})};
    requests.pop_back();
    if (!task.session.isEmpty() && task.requestSent) {
        order.prompt = promptFrom("resume", {{"request", order.prompt}});
    } else if (task.session.isEmpty() && !requests.empty()) {
        QStringList earlier;
        for (const Request &request : requests)
            earlier << request.prompt;
        HOSTLER_LET(answer, m_store.answer(task.id));
        order.prompt =
            promptFrom("catch-up", {{"earlier", abridged(earlier.join("\n\n"), kLongestRecap)},
                                    {"answer", answer.isEmpty() ? "(none)" : abridged(answer, kLongestRecap)},
                                    {"request", order.prompt}});
    }
    return order;
}

Result<Environment> LocalBoard::environmentOf(const Task &task)
{
    const auto bytes = readFile(environmentFile(task.id));
    auto environment = decodeRecord<Environment>(bytes ? *bytes : QByteArray());
    if (!environment)
        return failure("The environment that the task was queued with is missing or damaged. Give it yours: %1",
                       m_profile.command("task retry " + task.id.text));
    return environment;
}

void LocalBoard::taskChanged(const Task &task)
{
    if (task.isFinished())
        QFile::remove(environmentFile(task.id));
}

void LocalBoard::review(const std::vector<PastTask> &tasks, const std::function<void(BoardReview)> &done)
{
    BoardReview review;
    for (const PastTask &past : tasks) {
        // One that failed is likely to be tried again.
        if (past.task.board == id() && past.task.state != TaskState::Failed)
            review.finished.insert(past.task.id);
    }
    done(review);
}

Result<Task> LocalBoard::add(Task task, const QString &submission, const Request &request,
                             const Environment &environment)
{
    task.board = id();
    task.createdAt = QDateTime::currentDateTimeUtc();
    return enqueue(task, environment, Event::now(EventKind::Request, request.shown),
                   [&](const Task &queued) -> Result<void> {
                       HOSTLER_TRY(m_store.addTask(queued, submission));
                       return m_store.addRequest(queued.id, request);
                   });
}

Result<Task> LocalBoard::reply(Task task, const Request &request, const Environment &environment)
{
    task.requestSent = false;
    return enqueue(task, environment, Event::now(EventKind::Request, request.shown),
                   [&](const Task &queued) -> Result<void> {
                       HOSTLER_TRY(m_store.saveTask(queued));
                       return m_store.addRequest(queued.id, request);
                   });
}

Result<Task> LocalBoard::retry(const Task &task, const Environment &environment)
{
    if (task.isFinished())
        return enqueue(task, environment, Event::now(EventKind::Notice, "Queued for another try."),
                       [this](const Task &queued) { return m_store.saveTask(queued); });
    HOSTLER_TRY(saveEnvironment(task.id, environment));
    emit taskQueued(task.id);
    return task;
}

Result<Task> LocalBoard::enqueue(const Task &earlier, const Environment &environment, const Event &opening,
                                 const std::function<Result<void>(const Task &)> &write)
{
    HOSTLER_LET(task, queuedAnew(m_store, earlier));
    HOSTLER_TRY(saveEnvironment(task.id, environment));
    const auto stored = m_store.transaction([&]() -> Result<void> {
        HOSTLER_TRY(write(task));
        return m_store.addEvents(task.id, {opening});
    });
    if (!stored) {
        QFile::remove(environmentFile(task.id));
        return stored.error();
    }
    emit taskQueued(task.id);
    return task;
}

std::function<void()> LocalBoard::flusherFor(const TaskId &task) const
{
    return [file = environmentFile(task).toStdString(), flushStore = m_store.flusher()] {
        platform::flushToDisk(file);
        flushStore();
    };
}

QString LocalBoard::environmentFile(const TaskId &task) const
{
    return m_profile.environmentsFolder() + u'/' + task.text;
}

Result<void> LocalBoard::saveEnvironment(const TaskId &task, const Environment &environment)
{
    HOSTLER_TRY(makePrivateFolder(m_profile.environmentsFolder()));
    return replaceFile(environmentFile(task), encodeRecord(environment));
}

} // namespace hostler
