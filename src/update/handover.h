#pragma once

#include "core/profile.h"

namespace hostler::update {

/// An engine and a tray follow `current` by themselves. This looks on, and brings back one that does not arrive.
/// Every call blocks.
class Handover {
public:
    enum class Outcome {
        Arrived,
        NotYet, ///< The earlier engine still answers.
        Failed,
    };

    explicit Handover(Profile profile);

    Outcome awaitEngine(const QString &version) const;
    /// Ends the profile's engine if it runs from this folder. Its runs go on.
    void endEngineFrom(const QString &folder) const;

private:
    void revive() const;

    Profile m_profile;
    bool m_hadEngine;
    bool m_hadTray;
    bool m_isSupervised; ///< Only whoever started it can start it again.
};

} // namespace hostler::update
