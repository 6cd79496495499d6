#pragma once

#include "platform/handle.h"

#include <initializer_list>

namespace hostler::platform {

/// From now on each of these signals arrives as one byte, its number, on the returned pipe. Call it once.
Handle routeSignals(std::initializer_list<int> numbers);

} // namespace hostler::platform
