#include "boards/board.h"

#include "core/files.h"

#include <QRegularExpression>

namespace hostler {

Result<Task> queuedAnew(Store &store, Task task)
{
    HOSTLER_LET(position, store.nextQueuePosition());
    HOSTLER_LET(earlierEvents, store.lastEventNumber(task.id));
    task.state = TaskState::Queued;
    task.queuePosition = position;
    task.earlierEvents = earlierEvents;
    task.discarded = false;
    task.lostRuns = 0;
    task.reason.reset();
    task.detail.clear();
    task.exitCode.reset();
    task.startedAt.reset();
    task.endedAt.reset();
    return task;
}

Error stillHasTasks(const Profile &profile, const BoardId &board)
{
    return failure("%1 has tasks that are not finished. Pause it and wait for them, or cancel them.%2", board,
                   forTerminal(" See: " + profile.command("task list")));
}

QString withoutFileMentions(QString text)
{
    static const QRegularExpression mention(R"((?<![\w\\])@(?=["~]|\S*[/\\]))");
    return text.replace(mention, "\\@");
}

QString promptFrom(const QString &name, const QMap<QString, QString> &values)
{
    return substitute(QString::fromUtf8(readResource(fill(":/prompts/%1.txt", name))).trimmed(), values);
}

} // namespace hostler
