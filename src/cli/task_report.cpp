#include "cli/task_report.h"

#include "cli/console.h"

#include <QLocale>

#include <QFileInfo>

namespace hostler::cli {
namespace {

constexpr std::size_t kFilesInEnding = 20;

QString tokensText(const Usage &usage)
{
    if (usage == Usage())
        return "none reported";
    const auto number = [](qint64 value) { return QLocale(QLocale::English).toString(value); };
    const QString tokens = fill("%1 in, %2 out, %3 from cache", number(usage.inputTokens + usage.cacheWriteTokens),
                                number(usage.outputTokens), number(usage.cacheReadTokens));
    return usage.costUsd < 0.005 ? tokens : tokens + QString::asprintf(" (about $%.2f)", usage.costUsd);
}

QString durationText(const Task &task)
{
    const QDateTime end = task.endedAt.value_or(QDateTime::currentDateTimeUtc());
    return task.startedAt ? clockText(std::chrono::milliseconds(task.startedAt->msecsTo(end))) : QString("-");
}

QString totalsText(const Changes &changes)
{
    if (changes.files.empty() && changes.commits.empty())
        return "none";
    qint64 added = 0;
    qint64 removed = 0;
    for (const FileChange &file : changes.files) {
        added += file.added;
        removed += file.removed;
    }
    QString text = fill("%1 changed, +%2 -%3, %4", counted(std::ssize(changes.files), "file"), added, removed,
                        counted(std::ssize(changes.commits), "commit"));
    if (!changes.uncommitted.isEmpty())
        text += fill(", %1 uncommitted", counted(changes.uncommitted.size(), "file"));
    return text;
}

QString fileTable(const Changes &changes, std::size_t limit, const QString &indent)
{
    const QSet<QString> uncommitted(changes.uncommitted.begin(), changes.uncommitted.end());
    std::vector<QStringList> rows;
    for (const FileChange &file : changes.files) {
        if (rows.size() == limit) {
            rows.push_back({fill("and %1 more", changes.files.size() - limit)});
            break;
        }
        rows.push_back({file.path, file.binary ? QString("binary") : fill("+%1 -%2", file.added, file.removed),
                        uncommitted.contains(file.path) ? "uncommitted" : ""});
    }
    for (const QString &path : changes.nestedWork)
        rows.push_back({path + u'/', "a repository of its own, with uncommitted or unpushed work"});
    return table(rows, indent);
}

Style styleOf(const Task &task)
{
    if (task.reason == Ending::Completed)
        return Style::Good;
    return task.state == TaskState::Failed ? Style::Bad : Style::Warning;
}

} // namespace

QString stateText(const Task &task)
{
    const QString state = nameOf(task.state);
    const bool saysMore = task.reason && task.reason != Ending::Completed && task.reason != Ending::Cancelled;
    QStringList remarks;
    if (saysMore)
        remarks << nameOf(*task.reason).replace(u'_', u' ');
    if (task.discarded)
        remarks << "discarded";
    if (task.isFinished() && task.delivery && task.delivery != Delivery::Delivered)
        remarks << (task.delivery == Delivery::Pending ? "not yet delivered" : "undelivered");
    return remarks.isEmpty() ? state : fill("%1 (%2)", state, remarks.join(", "));
}

void printTaskList(const std::vector<Task> &tasks)
{
    std::vector<QStringList> rows{{"ID", "STATE", "TOOL", "FROM", "CREATED", "TIME", "TITLE"}};
    for (const Task &task : tasks)
        rows.push_back({task.id.text, stateText(task), task.tool.text,
                        task.askedBy.isEmpty() ? task.board.text : fill("%1 (%2)", task.board, task.askedBy),
                        momentText(task.createdAt), durationText(task), task.title});
    print(table(rows));
}

void printTaskDetails(const TaskDetails &details)
{
    const Task &task = details.task;
    const Checkout &checkout = task.checkout;
    print(fill("%1  %2\n", task.id, task.title), Style::Bold);
    std::vector<QStringList> rows{{"State", stateText(task)}};
    for (const Hold &hold : details.holds)
        rows.push_back({"Waiting", hold.describe()});
    const auto add = [&](const char *label, const QString &value) {
        if (!value.isEmpty())
            rows.push_back({label, value});
    };
    add("Board", task.delivery ? task.board.text : QString());
    add("Asked by", task.askedBy);
    add("Tool", fill("%1 %2 %3", task.tool, task.model, task.effort).simplified());
    add("Confined", task.isConfined ? "yes" : "");
    add("Repository", checkout.repository);
    add("Branch", checkout.baseCommit.isEmpty() ? checkout.branch
                                                : fill("%1, from %2", checkout.branch, checkout.baseCommit.left(8)));
    const bool isGone = task.isFinished() && task.startedAt && !task.discarded && !checkout.branch.isEmpty()
                        && !QFile::exists(QFileInfo(checkout.directory).path());
    add("Folder", isGone ? checkout.directory + " (cleaned up)" : checkout.directory);
    add("Created", momentText(task.createdAt));
    add("Time", fill("%1, %2", durationText(task), counted(std::ssize(details.runs), "run")));
    add("Tokens", tokensText(task.usage));
    print(table(rows, "  "));
    if (!task.detail.isEmpty())
        print(fill("\n%1\n", task.detail), styleOf(task));
    if (!details.output.isEmpty())
        print(fill("\n%1\n", details.output));
}

void printChanges(const Changes &changes)
{
    // Indented, so that `git apply` passes over these lines whatever the agent wrote in them.
    std::vector<QStringList> commits;
    commits.reserve(changes.commits.size());
    for (const CommitSummary &commit : changes.commits)
        commits.push_back({commit.id.left(8), headline(commit.subject, 200)});
    if (!changes.warning.isEmpty())
        printErrors(changes.warning + u'\n', Style::Warning);
    if (!commits.empty())
        print("Commits:\n" + table(commits, "  "));
    print(fill("Changes: %1\n", totalsText(changes)) + fileTable(changes, changes.files.size(), "  "));
}

void printEnding(const Profile &profile, const Task &task, const Result<Changes> &changes)
{
    print(
        fill("\nTask %1 %2%3\n", task.id, stateText(task), task.startedAt ? " after " + durationText(task) : QString()),
        styleOf(task));
    const auto row = [](const char *label, const QString &value) {
        print(fill("  %1%2\n", QString(label).leftJustified(9), value));
    };
    const auto next = [&](const char *words) { return profile.command(fill(words, task.id)); };
    if (task.delivery) {
        row("Folder", task.checkout.directory);
        return row("Tokens", tokensText(task.usage));
    }
    if (task.startedAt && task.reason != Ending::NeverStarted && !task.discarded) {
        row("Branch", task.checkout.branch);
        row("Folder", task.checkout.directory);
        row("Changes", changes ? totalsText(*changes) : changes.error().message);
        if (changes)
            print(fileTable(*changes, kFilesInEnding, QString(13, u' ')));
        if (changes && !changes->warning.isEmpty())
            row("Warning", changes->warning);
        row("Tokens", tokensText(task.usage));
    }
    if (task.state != TaskState::Succeeded)
        row("Next", next("task retry %1"));
    else if (changes && !changes->files.empty())
        row("Next", next("task diff %1") + ", then " + next("task apply %1"));
    else
        row("Next", next("task reply %1 \"...\""));
}

} // namespace hostler::cli
