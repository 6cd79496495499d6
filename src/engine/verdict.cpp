#include "engine/verdict.h"

#include "core/files.h"

namespace hostler {
namespace {

using Conclusion = Dialect::Conclusion;

Conclusion lost(const Evidence &evidence)
{
    if (evidence.isDamaged)
        return {.ending = Ending::RecordDamaged, .detail = "The run's record is damaged."};
    if (!evidence.toolStarted)
        return {.ending = Ending::Interrupted, .detail = "The engine ended before the tool started."};
    return {.ending = Ending::KeeperLost,
            .detail = "The run was interrupted: the machine restarted, or its keeper was ended."};
}

Conclusion stoppedAs(Ending ending)
{
    return {.ending = ending,
            .detail = ending == Ending::Interrupted ? "The run was interrupted: the engine was stopped." : ""};
}

QString whyNeverStarted(std::error_code error)
{
    if (error == std::errc::argument_list_too_long)
        return "The tool's arguments are too long. Take {prompt} out of its command, and it goes to standard input.";
    if (error == std::errc::executable_format_error)
        return "The tool is not a program that this system can run. A script needs a first line such as #!/bin/sh.";
    if (error == std::errc::no_such_file_or_directory)
        return "The tool, or the interpreter on its first line, does not exist. Check that line, and that it has no "
               "CRLF ending.";
    return fill("The tool could not be started: %1.", causeOf(error));
}

Conclusion fromExit(const Evidence &evidence, const keeper::ExitRecord &exit)
{
    using keeper::Cause;
    switch (exit.cause) {
    case Cause::Exited:
    case Cause::Released: {
        if (!evidence.dialect)
            return lost(evidence);
        const Conclusion conclusion = evidence.dialect->concludeFromExit(exit.status.code);
        // The result may have been in the part that is damaged.
        const bool resultIsMissing =
            evidence.isDamaged && exit.status.code == 0 && conclusion.ending != Ending::Completed;
        return resultIsMissing ? lost(evidence) : conclusion;
    }
    case Cause::NeverStarted: return {.ending = Ending::NeverStarted, .detail = whyNeverStarted(exit.startError)};
    case Cause::Cancelled: return stoppedAs(Ending::Cancelled);
    case Cause::Interrupted: return stoppedAs(Ending::Interrupted);
    case Cause::TimedOut:
        return {.ending = Ending::TimedOut,
                .detail = fill("The run took longer than run_timeout (%1).", timeoutText(evidence.limits.run))};
    case Cause::Stalled:
        return {.ending = Ending::Stalled,
                .detail = fill("The tool printed nothing for idle_timeout (%1).", timeoutText(evidence.limits.idle))};
    case Cause::TooMuchOutput:
        return {.ending = Ending::TooMuchOutput,
                .detail = "The tool printed over 2 GiB. Check whether it is caught in a loop."};
    case Cause::OutOfMemory:
        return {.ending = Ending::OutOfMemory,
                .detail =
                    fill("The run took more memory than memory_limit (%1).", sizeText(evidence.limits.memoryBytes))};
    case Cause::KeeperEnded: return lost(evidence);
    }
    Q_UNREACHABLE();
}

Conclusion conclusionFrom(const Evidence &evidence)
{
    if (const auto given = evidence.dialect ? evidence.dialect->conclusion() : std::nullopt)
        return *given;
    // One that is asked to end its turn may exit too.
    const bool hasObeyed = evidence.stopAskedAs && evidence.dialect && evidence.dialect->isStopping() && evidence.exit
                           && evidence.exit->cause == keeper::Cause::Exited;
    if (evidence.exit && evidence.exit->cause != keeper::Cause::KeeperEnded && !hasObeyed)
        return fromExit(evidence, *evidence.exit);
    if (evidence.stopAskedAs)
        return stoppedAs(*evidence.stopAskedAs);
    if (evidence.startFailure)
        return {.ending = evidence.startFailure->ending, .detail = evidence.startFailure->detail};
    return lost(evidence);
}

} // namespace

RunOutcome verdictOn(const Evidence &evidence)
{
    Conclusion conclusion = conclusionFrom(evidence);
    // A cancelled task does not come back, whatever else its run met.
    if (evidence.stopAskedAs == Ending::Cancelled && stateAfter(conclusion.ending) == TaskState::Queued)
        conclusion = stoppedAs(Ending::Cancelled);

    RunOutcome outcome{.ending = conclusion.ending,
                       .detail = conclusion.detail,
                       .limitEnds = conclusion.limitEnds,
                       .toolStarted = evidence.toolStarted};
    // The code of a tool that we ended says nothing about its work.
    if (evidence.exit && evidence.exit->cause == keeper::Cause::Exited)
        outcome.exitCode = evidence.exit->status.code;
    if (const Dialect *dialect = evidence.dialect) {
        outcome.answer = dialect->answer();
        outcome.progress = dialect->progress();
        outcome.credentials = dialect->brief().credentials;
        outcome.hadOwnCredential = dialect->brief().hasOwnCredential;
    }
    return outcome;
}

} // namespace hostler
