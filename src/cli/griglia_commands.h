#pragma once

#include "cli/commands.h"

#include <QMap>

namespace hostler::cli {

struct GrigliaOptions {
    QMap<QString, QString> flags;
    bool once = false;
    bool dryRun = false;
    bool hasOwnProfile = false; ///< The user named one.
};

Outcome addGriglia(Context &context, const GrigliaOptions &options);
Outcome importGriglia(Context &context, bool dryRun);
Outcome runGrigliaWorker(Context &context, const GrigliaOptions &options, const Hosts &hosts);

} // namespace hostler::cli
