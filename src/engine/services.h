#pragma once

#include "boards/board.h"
#include "core/live_settings.h"
#include "core/workers.h"
#include "engine/quotas.h"
#include "store/store.h"

namespace hostler {

/// What the parts of the engine share. It outlives them all.
struct Services {
    Services(Profile ownProfile, Store openStore, std::vector<StoredHold> storedHolds)
        : profile(std::move(ownProfile))
        , store(std::move(openStore))
        , settings(profile)
        , holds(store, std::move(storedHolds))
    {
    }

    Profile profile;
    Store store;
    LiveSettings settings;
    Holds holds;
    Quotas quotas{store, holds};
    Requests requests{store};
    Workers workers;
    Discovery discovery{profile, settings, workers};

    BoardServices forBoards() { return {profile, store, settings, requests, workers, discovery}; }
};

} // namespace hostler
