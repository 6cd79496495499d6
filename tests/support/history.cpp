#include "tests/support/history.h"

#include "store/store.h"

namespace hostler::test {
namespace {

void changeStore(const Sandbox &box, const std::function<Result<void>(Store &)> &change)
{
    box.ok({"daemon", "stop"});
    {
        Store store = must(Store::open(box.profile().storeFile()));
        must(store.transaction([&] { return change(store); }));
    }
    box.ok({"daemon", "start"});
}

} // namespace

void fillHistory(const Sandbox &box, int count)
{
    Task task = box.complete({"burst 5", "say An answer."}, "claude").task;
    const std::vector<Event> events = box.events(task.id.text);
    changeStore(box, [&](Store &store) -> Result<void> {
        while (++task.queuePosition <= count) {
            task.id.text = QString::number(task.queuePosition).rightJustified(6, u'0');
            task.title = fill("Task %1", task.queuePosition);
            HOSTLER_TRY(store.addTask(task, task.id.text));
            HOSTLER_TRY(store.addEvents(task.id, events));
        }
        return {};
    });
}

void fillTranscript(const Sandbox &box, const TaskId &task, int count)
{
    std::vector<Event> events;
    for (int step = 1; std::ssize(events) < count; ++step) {
        const QString words = QString("It reads `one file`, and **changes** another. ").repeated(1 + (step % 7));
        events.push_back(Event::now(EventKind::Text, fill("Step %1.\n\n%2\n\n- one\n- two", step, words)));
        events.push_back(Event::now(EventKind::ToolCall, fill("make step-%1", step)));
        events.back().name = "Bash";
        events.push_back(Event::now(EventKind::ToolResult, QString("a line of output\n").repeated(step % 40)));
    }
    changeStore(box, [&](Store &store) { return store.addEvents(task, events); });
}

} // namespace hostler::test
