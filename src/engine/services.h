#pragma once

#include "engine/holds.h"
#include "engine/live_settings.h"
#include "engine/workers.h"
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
    Workers workers;
};

} // namespace hostler
