#pragma once

#include "core/names.h"
#include "core/phrase.h"

namespace hostler {

class Profile;

enum class UpdateStage {
    NoFeed,
    Current, ///< As far as is known.
    Available,
    NeedsCommand, ///< Someone else owns the install.
    Installed,
    Failed,
    // From here on, the updater is at work.
    Checking,
    Downloading,
    Unpacking,
    Trying,
    Switching,
};

constexpr auto namesOf(UpdateStage)
{
    using enum UpdateStage;
    return std::to_array<Named<UpdateStage>>({{NoFeed, "no_feed"},
                                              {Current, "current"},
                                              {Available, "available"},
                                              {NeedsCommand, "needs_command"},
                                              {Installed, "installed"},
                                              {Failed, "failed"},
                                              {Checking, "checking"},
                                              {Downloading, "downloading"},
                                              {Unpacking, "unpacking"},
                                              {Trying, "trying"},
                                              {Switching, "switching"}});
}

/// What the updater last said. It is kept in a file, because the engine is replaced in the middle of it.
struct UpdateStatus {
    UpdateStage stage = UpdateStage::Current;
    QString version; ///< The one on offer.
    QString notes;
    int percent = 0; ///< Of the download.
    Phrase words;
    std::optional<QDateTime> checkedAt; ///< With a mind to install.
    QDateTime changedAt;

    bool isAtWork() const { return stage >= UpdateStage::Checking; }

    static UpdateStatus of(const Profile &profile);

    static void fields(auto &self, auto &&field)
    {
        field("stage", self.stage);
        field("version", self.version);
        field("notes", self.notes);
        field("percent", self.percent);
        field("words", self.words);
        field("checked_at", self.checkedAt);
        field("changed_at", self.changedAt);
    }
};

enum class UpdateDepth { Check, Install };

} // namespace hostler
