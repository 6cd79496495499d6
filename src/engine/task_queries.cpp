#include "engine/task_queries.h"

#include <limits>

namespace hostler {
namespace {

std::vector<Hold> holdsOn(const Services &services, const Task &task)
{
    std::vector<Hold> holds = services.holds.covering(task.ownTool());
    // A live run is held up by nothing but a store that cannot record it.
    std::erase_if(holds, [&](const Hold &hold) {
        return task.isFinished() || (task.state == TaskState::Running && hold.kind != HoldKind::StoreFailing);
    });
    return holds;
}

QString whatItWaitsFor(Services &services, const Task &task)
{
    if (task.state != TaskState::Running)
        return task.isFinished() ? QString() : task.detail;
    const std::vector<OwnerRequest> requests = services.requests.waiting();
    const auto request = std::ranges::find(requests, task.id, &OwnerRequest::task);
    return request == requests.end()
               ? QString()
               : "It waits for you: " + services.profile.command(fill("request allow|deny %1", request->id));
}

} // namespace

Result<Task> findTask(Services &services, const TaskId &typed)
{
    const QString prefix = typed.text.trimmed().toLower();
    HOSTLER_LET(tasks, services.store.tasksStartingWith(prefix));
    if (tasks.empty() || prefix.isEmpty())
        return failure("There is no task \"%1\". See: %2", headline(typed.text, 60),
                       services.profile.command("task list"));
    if (tasks.size() > 1)
        return failure("More than one task starts with \"%1\", such as %2 and %3. Type more of the id.", prefix,
                       tasks[0].id, tasks[1].id);
    return tasks.front();
}

Result<TaskDetails> taskDetails(Services &services, const TaskId &typed)
{
    HOSTLER_LET(task, findTask(services, typed));
    HOSTLER_LET(requests, services.store.requests(task.id));
    HOSTLER_LET(answer, services.store.answer(task.id));
    HOSTLER_LET(runs, services.store.runsOf(task.id));
    return TaskDetails{.task = task,
                       .prompt = requests.empty() ? QString() : requests.back().shown,
                       .output = task.isFinished() ? answer : QString(),
                       .runs = runs,
                       .holds = holdsOn(services, task)};
}

Result<TaskPage> taskPage(Services &services, qint64 limit, std::optional<qint64> before, const QString &search)
{
    limit = std::clamp<qint64>(limit, 1, kLargestTaskPage);
    HOSTLER_LET(tasks,
                services.store.tasksBefore(before.value_or(std::numeric_limits<qint64>::max()), limit + 1, search));
    TaskPage page{.tasks = std::move(tasks)};
    page.hasOlder = std::ssize(page.tasks) > limit;
    if (!page.hasOlder)
        return page;
    page.tasks.pop_back();
    if (!before) {
        HOSTLER_LET(unfinished,
                    services.store.unfinishedTasksBefore(page.tasks.back().queuePosition, kLargestTaskPage, search));
        std::ranges::move(unfinished, std::back_inserter(page.tasks));
    }
    return page;
}

Result<TaskProgress> taskProgress(Services &services, const TaskId &id, qint64 afterEvent, qint64 limit)
{
    HOSTLER_LET(task, services.store.task(id));
    HOSTLER_LET(page, services.store.eventsAfter(id, afterEvent, limit));
    return TaskProgress{.events = std::move(page.events),
                        .hasMore = page.hasMore,
                        .state = task.state,
                        .detail = whatItWaitsFor(services, task),
                        .holds = holdsOn(services, task),
                        .usage = task.usage};
}

} // namespace hostler
