#pragma once

#include "keeper/records.h"
#include "tools/dialect.h"

namespace hostler {

struct StartFailure {
    Ending ending;
    QString detail;
};

/// All that is known of a run whose processes are gone.
struct Evidence {
    const Dialect *dialect = nullptr; ///< Null when the run has no readable brief.
    std::optional<keeper::ExitRecord> exit;
    keeper::Limits limits;
    std::optional<Ending> stopAskedAs;
    std::optional<StartFailure> startFailure;
    bool toolStarted = false;
    bool isDamaged = false;
};

/// A result that the tool gave by itself beats whatever happened to it afterwards.
RunOutcome verdictOn(const Evidence &evidence);

} // namespace hostler
