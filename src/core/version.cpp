#include "core/version.h"

namespace hostler {

const char *version()
{
    return HOSTLER_VERSION;
}

} // namespace hostler
