#pragma once

#include "core/board_views.h"
#include "core/profile.h"

namespace hostler::cli {

/// What a Multica or Jiraya daemon has left in the home folder. Hostler only reads it.
struct StockDaemon {
    Brand brand = Brand::Multica;
    QString folder;
    QString daemonId;
    QString server;
    QString token;
    QString workspaceId;
    QMap<QString, QString> settings; ///< By Hostler's keys.

    /// One for each brand: the stock profile of the same name as ours, if there is one, or else the default one.
    static std::vector<StockDaemon> findAll(const Profile &profile, const Environment &environment,
                                            std::optional<Brand> brand);

    /// The process of a daemon that runs with this id, in any stock profile.
    std::optional<qint64> runningProcess() const;
};

} // namespace hostler::cli
