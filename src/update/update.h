#pragma once

#include "core/update_status.h"
#include "update/feed.h"
#include "update/handover.h"
#include "update/install.h"

namespace hostler::update {

/// One update, from the feed to the new engine. It blocks.
class Update {
public:
    using Listener = std::function<void(const UpdateStatus &)>;

    Update(Profile profile, Listener listener);

    /// The last thing that the listener hears is how it ended.
    void run(UpdateDepth depth);

private:
    Result<void> attempt(UpdateDepth depth);
    Result<VerifiedFile> fetch(const Release &release, const QString &platform, const QString &path);
    Result<void> nameCommand(const Release &release, UpdateDepth depth);
    Result<void> install(const Release &release, const Install &into);
    /// Settles on the current version, or goes back and fails, or leaves it open if the old engine is still busy.
    Result<void> prove(const Install &install, const Handover &handover) const;
    Result<void> enter(UpdateStage stage, const Phrase &words);

    Profile m_profile;
    Listener m_listener;
    Network m_network;
    UpdateStatus m_status;
};

} // namespace hostler::update
