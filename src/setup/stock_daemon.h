#pragma once

#include "core/board_views.h"
#include "core/settings.h"

namespace hostler::setup {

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

    bool serves(const QString &otherServer) const;
    /// Fails while a daemon runs with this id, in any stock profile.
    Result<void> checkIsStopped() const;
    /// Gives the request this daemon's id, and its login if that is for the same server.
    void handOver(NewBoard &request) const;
    /// Writes those of its settings that the profile has not set, and says what became of each. Blocks.
    QStringList copySettings(const Profile &profile, const Settings &current) const;
};

} // namespace hostler::setup
