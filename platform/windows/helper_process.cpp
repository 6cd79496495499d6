#include "platform/helper_process.h"

#include "platform/common/process_table.h"
#include "platform/windows/system.h"

namespace hostler::platform {

void startHelper(QProcess &process, std::optional<int>)
{
    // A console of its own, without a window.
    process.setCreateProcessArgumentsModifier(
        [](QProcess::CreateProcessArguments *call) { call->flags |= CREATE_NO_WINDOW; });
    process.start();
}

void endHelper(QProcess &process)
{
    // With all that it started: the git.exe on PATH is only a launcher for the real one.
    if (const qint64 pid = process.processId(); pid != 0)
        killAll(familiesOf(listProcesses(), [pid](const Process &each) { return each.pid == pid; }));
    process.waitForFinished();
}

} // namespace hostler::platform
