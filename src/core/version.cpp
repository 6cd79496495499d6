#include "core/version.h"

namespace hostler {

const char *version()
{
    return HOSTLER_VERSION;
}

const char *updateFeed()
{
    return HOSTLER_FEED;
}

const char *updateKeys()
{
    return HOSTLER_FEED_KEYS;
}

} // namespace hostler
