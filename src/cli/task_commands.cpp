#include "cli/commands.h"
#include "cli/follow.h"
#include "cli/task_report.h"
#include "control/engine_starter.h"

#include <QDir>
#include <QUuid>

#include <limits>

namespace hostler::cli {
namespace {

Result<QString> textOrInput(const QString &argument)
{
    return argument == u"-" ? readInput(kLargestPromptBytes) : argument;
}

api::OnTaskAsCaller asCaller(const Context &context, const TaskId &task)
{
    Environment environment = context.environment;
    environment.set("PWD", QDir::currentPath());
    return {.task = task, .environment = environment};
}

Result<void> prepareToQueue(const Context &context)
{
    HOSTLER_TRY(checkedSettings(context, context.environment));
    return wantEngineImplicitly(context.profile);
}

Outcome reportOutcome(const Context &context, const Result<api::Outcome> &reply)
{
    return reply ? reportMessage(context, api::Message{reply->message}) : reply.error();
}

Exit exitBy(const Task &task)
{
    return task.state == TaskState::Succeeded ? Exit::Success : Exit::Failure;
}

Outcome reportEnding(Context &context, const TaskId &id, TranscriptPrinter &printer)
{
    printer.endLine();
    HOSTLER_LET(details, context.engine.ask(api::Show{{id}}));
    if (!details.output.isEmpty() && !printer.hasJustShown(details.output))
        print(details.output + u'\n');
    printEnding(context.profile, details.task, context.engine.ask(api::Diff{asCaller(context, id)}, kPatiently));
    return exitBy(details.task);
}

Outcome followQueued(Context &context, const Result<Task> &queued, bool detach)
{
    if (!queued)
        return queued.error();
    const Task &task = *queued;
    if (detach) {
        context.json ? printJson(toJson(task)) : print(task.id.text + u'\n');
        return Exit::Success;
    }
    if (context.json) {
        // Past every event, so that none is sent.
        HOSTLER_TRY(followTask(context, task.id, std::numeric_limits<qint64>::max(), Until::Finished, nullptr, {}));
        HOSTLER_LET(details, context.engine.ask(api::Show{{task.id}}));
        QJsonObject report = toJson(details).toObject();
        const auto changes = context.engine.ask(api::Diff{asCaller(context, task.id)}, kPatiently);
        report.insert("files", changes ? toJson(changes->files) : QJsonValue());
        printJson(report);
        return exitBy(details.task);
    }
    printErrors(fill("Task %1: %2 on %3, from %4\n", task.id, task.tool, task.checkout.branch,
                     task.checkout.baseCommit.left(8)),
                Style::Dim);
    TranscriptPrinter printer(TranscriptPrinter::Detail::Live);
    HOSTLER_TRY(followTask(context, task.id, task.earlierEvents, Until::Finished, &printer,
                           [&](const Event &event) { printer.show(event); }));
    return reportEnding(context, task.id, printer);
}

} // namespace

Outcome reportMessage(const Context &context, const Result<api::Message> &reply)
{
    if (!reply)
        return reply.error();
    context.json ? printJson(toJson(*reply)) : print(reply->message + u'\n');
    return Exit::Success;
}

Outcome runTask(Context &context, const RunOptions &options, bool detach)
{
    HOSTLER_LET(prompt, textOrInput(options.prompt));
    HOSTLER_TRY(prepareToQueue(context));
    if (options.confine)
        context.environment.set("HOSTLER_CONFINE", "true");
    const api::Submit request{{.submission = QUuid::createUuid().toString(QUuid::Id128),
                               .prompt = prompt,
                               .repository = QDir(context.environment.expandHome(options.repository)).absolutePath(),
                               .base = options.base,
                               .tool = {options.tool},
                               .model = options.model,
                               .effort = options.effort,
                               .environment = context.environment}};
    return followQueued(context, context.engine.ask(request), detach);
}

Outcome replyToTask(Context &context, const TaskId &task, const QString &text, bool detach)
{
    HOSTLER_LET(reply, textOrInput(text));
    HOSTLER_TRY(prepareToQueue(context));
    return followQueued(context, context.engine.call(api::SendReply{asCaller(context, task), reply}), detach);
}

Outcome retryTask(Context &context, const TaskId &task, bool detach)
{
    HOSTLER_TRY(prepareToQueue(context));
    return followQueued(context, context.engine.call(api::Retry{asCaller(context, task)}), detach);
}

Outcome listTasks(Context &context, std::optional<int> limit)
{
    api::List request{.limit = limit.value_or(1000)};
    if (!limit)
        request.before = std::numeric_limits<qint64>::max();
    TaskPage all;
    do {
        HOSTLER_LET(page, context.engine.ask(request));
        std::ranges::move(page.tasks, std::back_inserter(all.tasks));
        all.hasOlder = page.hasOlder;
        if (all.hasOlder)
            request.before = all.tasks.back().queuePosition;
    } while (all.hasOlder && !limit);

    if (context.json)
        printJson(toJson(all.tasks));
    else if (all.tasks.empty())
        print(fill("No tasks yet. Start one with: %1\n", context.profile.command("run \"what to do\"")));
    else
        printTaskList(all.tasks);
    if (all.hasOlder)
        printErrors(fill("For the older ones too: %1\n", context.profile.command("task list --all")), Style::Dim);
    return Exit::Success;
}

Outcome showTask(Context &context, const TaskId &task)
{
    HOSTLER_LET(details, context.engine.ask(api::Show{{task}}));
    context.json ? printJson(toJson(details)) : printTaskDetails(details);
    return Exit::Success;
}

Outcome showTaskLogs(Context &context, const TaskId &task, bool follow, bool full)
{
    HOSTLER_LET(details, context.engine.ask(api::Show{{task}}));
    const TaskId &id = details.task.id;
    TranscriptPrinter printer(full ? TranscriptPrinter::Detail::Full : TranscriptPrinter::Detail::Brief);
    const auto show = [&](const Event &event) {
        context.json ? printJson(toJson(event), JsonLayout::OneLine) : printer.show(event);
    };
    const auto followed =
        followTask(context, id, 0, follow ? Until::Finished : Until::CaughtUp, context.json ? nullptr : &printer, show);
    printer.endLine();
    HOSTLER_TRY(followed);
    if (!follow)
        return Exit::Success;
    if (!context.json)
        return reportEnding(context, id, printer);
    HOSTLER_LET(ended, context.engine.ask(api::Show{{id}}));
    return exitBy(ended.task);
}

Outcome diffTask(Context &context, const TaskId &task, bool statOnly)
{
    HOSTLER_LET(changes, context.engine.ask(api::Diff{asCaller(context, task), !statOnly}, kPatiently));
    if (context.json) {
        QJsonObject report = toJson(changes).toObject();
        report.insert("patch", QString::fromUtf8(changes.patch));
        printJson(report);
        return Exit::Success;
    }
    printChanges(changes);
    if (!changes.patch.isEmpty()) {
        print("\n");
        printPatch(changes.patch);
    }
    if (changes.patchIsCut)
        return failure(
            "The patch is over 24 MiB, so some files are left out of it. Use git diff in the task's folder.");
    return Exit::Success;
}

Outcome applyTask(Context &context, const TaskId &task)
{
    return reportOutcome(context, context.engine.call(api::Apply{asCaller(context, task)}, kPatiently));
}

Outcome cancelTask(Context &context, const TaskId &task)
{
    HOSTLER_LET(ended, context.engine.ask(api::Cancel{{task}}, kPatiently));
    if (context.json)
        printJson(toJson(ended));
    else if (ended.state == TaskState::Cancelled)
        print(fill("Task %1 is cancelled. Its work so far is kept.\n", ended.id));
    else
        print(fill("Task %1 had already ended: %2.\n", ended.id, stateText(ended)));
    return Exit::Success;
}

Outcome discardTask(Context &context, const TaskId &task, bool force)
{
    const auto reply = context.engine.call(api::Discard{asCaller(context, task), force}, kPatiently);
    if (reply || reply.error().kind != Error::Kind::WouldLoseWork)
        return reportOutcome(context, reply);
    if (!context.json && confirm(reply.error().message + " Discard anyway?"))
        return discardTask(context, task, true);
    return failure("%1\nNothing was removed. To discard it anyway, add --force.", reply.error().message);
}

} // namespace hostler::cli
