#include "core/task.h"

namespace hostler {

TaskState stateAfter(Ending ending)
{
    switch (ending) {
    case Ending::Completed:
    case Ending::PartlyRefused: return TaskState::Succeeded;
    case Ending::Refused:
    case Ending::Denied:
    case Ending::Expired:
    case Ending::LeftOpen:
    case Ending::ToolFailed:
    case Ending::NeverStarted:
    case Ending::TimedOut:
    case Ending::Stalled:
    case Ending::OutOfMemory:
    case Ending::TooMuchOutput: return TaskState::Failed;
    case Ending::Cancelled: return TaskState::Cancelled;
    case Ending::Interrupted:
    case Ending::KeeperLost:
    case Ending::DiskFull:
    case Ending::RecordDamaged:
    case Ending::SessionLost:
    case Ending::UsageLimit:
    case Ending::SignedOut: return TaskState::Queued;
    }
    Q_UNREACHABLE();
}

Usage &Usage::operator+=(const Usage &other)
{
    inputTokens += other.inputTokens;
    outputTokens += other.outputTokens;
    cacheReadTokens += other.cacheReadTokens;
    cacheWriteTokens += other.cacheWriteTokens;
    costUsd += other.costUsd;
    return *this;
}

} // namespace hostler
