#pragma once

// What is done before and after a confined run. Both block.

#include "tools/invocation.h"
#include "worksite/git.h"

namespace hostler {

struct Confining {
    Profile profile;
    Settings settings;
    RunId run;
    Git git;
    std::stop_token stop;
};

/// Makes the task's room, and gives the invocation the environment for inside it.
/// Returns the sandbox's command line, up to the command that it is to run.
Result<QStringList> confine(const Confining &confining, const InstalledTool &installed, const Assignment &assignment,
                            Invocation &invocation);

/// Once the run's processes are gone: takes in its commits, takes the login back, and disarms what it left.
/// It is safe to repeat. Returns what the user should be told.
QStringList leaveConfinement(const Profile &profile, const Task &task, const RunId &run);

} // namespace hostler
