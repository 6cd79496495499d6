#pragma once

#include "cli/commands.h"
#include "cli/transcript_printer.h"

namespace hostler::cli {

enum class Until { CaughtUp, Finished };

/// Gives each event after `afterEvent` to `onEvent`, once and in order, across any number of engines.
/// With a printer, it also says why the task waits. It fails if the engine is stopped before the task has finished.
Result<void> followTask(Context &context, const TaskId &task, qint64 afterEvent, Until until,
                        TranscriptPrinter *printer, const std::function<void(const Event &)> &onEvent);

} // namespace hostler::cli
