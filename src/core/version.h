#pragma once

namespace hostler {

const char *version();

} // namespace hostler
