#include "ui/words.h"

#include <QLocale>

namespace hostler::ui {
namespace {

qint64 minutesSince(const QDateTime &moment)
{
    return moment.secsTo(QDateTime::currentDateTimeUtc()) / 60;
}

} // namespace

QString Words::phrase(const Phrase &words)
{
    return printable(words.text(
        [](const QString &pattern) { return QCoreApplication::translate("Engine", pattern.toUtf8().constData()); }));
}

QString Words::health(Health health)
{
    switch (health) {
    case Health::Connected: return tr("Connected");
    case Health::Lost: return tr("Lost");
    case Health::Disconnected: return tr("Disconnected");
    }
    Q_UNREACHABLE();
}

QString Words::visibility(Visibility visibility)
{
    return visibility == Visibility::Public ? tr("Public") : tr("Private");
}

bool Words::isConnecting(const BoardStatus &board)
{
    return !board.isLocal() && !board.trouble && board.runtimes.empty();
}

QString Words::health(const BoardStatus &board)
{
    const QString state = isConnecting(board) ? tr("Connecting…") : health(board.health);
    return board.paused ? tr("%1, paused").arg(state) : state;
}

QString Words::trouble(const BoardStatus &board)
{
    if (board.trouble && board.kind == BoardKind::Griglia)
        return phrase(board.cause);
    switch (board.trouble.value_or(Trouble::Unreachable)) {
    case Trouble::Unreachable: return tr("The server does not answer. The runs go on, and Hostler keeps trying.");
    case Trouble::NeedsLogin: return tr("The sign-in no longer works.");
    case Trouble::KeychainLocked: return tr("Waiting for the keychain. Unlock it.");
    case Trouble::WorkspaceGone: return tr("The workspace was deleted, or you are no longer a member.");
    case Trouble::OtherWorker: return phrase(board.cause);
    case Trouble::NoTool: return tr("There is no AI tool to offer. Install one.");
    }
    Q_UNREACHABLE();
}

QString Words::limit(const BoardStatus &board)
{
    return board.limitedUntil
               ? hold({.kind = HoldKind::UsageLimit, .tool = {board.name}, .until = board.limitedUntil}, {})
               : QString();
}

QString Words::state(const Task &task)
{
    if (task.discarded)
        return tr("Discarded");
    switch (task.state) {
    case TaskState::Queued: return tr("Queued");
    case TaskState::Running: return tr("Running");
    case TaskState::Succeeded: return task.reason == Ending::PartlyRefused ? tr("Partly done") : tr("Finished");
    case TaskState::Failed: return tr("Failed");
    case TaskState::Cancelled: return tr("Cancelled");
    }
    Q_UNREACHABLE();
}

QString Words::ending(Ending ending)
{
    switch (ending) {
    case Ending::Completed:
    case Ending::Cancelled: return {};
    case Ending::PartlyRefused: return tr("Some of the agent's actions were refused.");
    case Ending::Refused: return tr("The agent's actions were refused.");
    case Ending::ToolFailed: return tr("The tool failed.");
    case Ending::NeverStarted: return tr("The tool could not be started.");
    case Ending::TimedOut: return tr("The run took longer than the settings allow.");
    case Ending::Stalled: return tr("The tool was silent for longer than the settings allow.");
    case Ending::OutOfMemory: return tr("The run took more memory than its limit.");
    case Ending::TooMuchOutput: return tr("The tool printed too much.");
    case Ending::Interrupted:
    case Ending::DiskFull:
    case Ending::KeeperLost: return tr("The run was interrupted.");
    case Ending::RecordDamaged: return tr("The run's record is damaged.");
    case Ending::SessionLost: return tr("The tool could not go on with its session.");
    case Ending::UsageLimit: return tr("The tool reached its usage limit.");
    case Ending::SignedOut: return tr("The tool is signed out.");
    case Ending::Denied: return tr("You did not allow it.");
    case Ending::LeftOpen: return tr("The agent ended without closing the task on the board.");
    case Ending::Expired: return tr("It waited too long to start.");
    }
    Q_UNREACHABLE();
}

QString Words::hold(const Hold &hold, const EngineStatus &status)
{
    const ToolStatus tool = toolIn(status, hold.tool);
    switch (hold.kind) {
    case HoldKind::UsageLimit:
        return hold.until
                   ? tr("%1 has reached its usage limit. Its tasks resume at %2.").arg(tool.name, moment(*hold.until))
                   : tr("%1 has reached its usage limit.").arg(tool.name);
    case HoldKind::Reserve:
        return tr("The rest of the quota of %1 is kept for you. Its tasks resume at %2.")
            .arg(tool.name, moment(hold.until.value_or(QDateTime())));
    case HoldKind::SignedOut:
        return tool.signIn.isEmpty() ? tr("%1 is signed out.").arg(tool.name)
                                     : tr("%1 is signed out. Sign in with: %2").arg(tool.name, tool.signIn);
    case HoldKind::Paused: return tr("Hostler is paused, and starts no task.");
    case HoldKind::Draining: return tr("Hostler lets the live runs finish, and then stops.");
    case HoldKind::BrokenSettings: return tr("The settings cannot be read, so no task starts.");
    case HoldKind::LowDisk: return tr("The disk is nearly full, so no task starts.");
    case HoldKind::StoreFailing: return tr("Hostler cannot record its runs: %1").arg(printable(hold.message));
    }
    Q_UNREACHABLE();
}

QString Words::request(const OwnerRequest &request)
{
    if (request.name.isEmpty() && request.person.isEmpty())
        return headline(request.summary, 400);
    switch (request.kind) {
    case RequestKind::Guest: return tr("The agent “%1” of %2 wants to run here").arg(request.name, request.person);
    case RequestKind::Trigger: return tr("%2 wants to start the agent “%1” here").arg(request.name, request.person);
    case RequestKind::Command: return tr("The custom runtime “%1” wants to run a command here").arg(request.name);
    case RequestKind::Directory: return tr("The project “%1” wants to work in a folder here").arg(request.name);
    case RequestKind::Permission: return tr("%1 asks for a permission").arg(request.name);
    }
    Q_UNREACHABLE();
}

QString Words::quota(const Quota &quota)
{
    return tr("%1% of its quota used, until %2").arg(QString::number(quota.usedPercent), moment(quota.resetsAt));
}

QString Words::usage(const Usage &usage)
{
    const QLocale locale;
    const QString tokens = tr("%1 in, %2 out, %3 from cache")
                               .arg(locale.toString(usage.inputTokens + usage.cacheWriteTokens),
                                    locale.toString(usage.outputTokens), locale.toString(usage.cacheReadTokens));
    constexpr double halfACent = 0.005;
    return usage.costUsd < halfACent ? tokens
                                     : tr("%1, about US$%2").arg(tokens, locale.toString(usage.costUsd, 'f', 2));
}

ToolStatus Words::toolIn(const EngineStatus &status, const ToolKey &tool)
{
    const auto found = std::ranges::find(status.tools, tool, &ToolStatus::key);
    return found == status.tools.end() ? ToolStatus{.key = tool, .name = headline(tool.text, 40)} : *found;
}

QString Words::shortName(const QString &person)
{
    return person.left(person.lastIndexOf(u" <"));
}

QString Words::elapsed(const QDateTime &since)
{
    const qint64 minutes = minutesSince(since);
    if (minutes < 1)
        return tr("under a minute");
    return minutes < 60 ? tr("%1 min").arg(minutes) : tr("%1 h %2 min").arg(minutes / 60).arg(minutes % 60);
}

QString Words::ago(const QDateTime &moment)
{
    const qint64 minutes = minutesSince(moment);
    return minutes < 1 ? tr("just now") : minutes < 60 ? tr("%1 min ago").arg(minutes) : Words::moment(moment);
}

QString Words::moment(const QDateTime &moment)
{
    const QDateTime local = moment.toLocalTime();
    return local.date() == QDate::currentDate() ? QLocale().toString(local.time(), QLocale::ShortFormat)
                                                : QLocale().toString(local, QLocale::ShortFormat);
}

} // namespace hostler::ui
