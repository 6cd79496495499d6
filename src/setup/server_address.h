#pragma once

#include "core/board_views.h"
#include "core/environment.h"
#include "core/result.h"

namespace hostler::setup {

inline constexpr const char *kHostedServer = "https://api.multica.ai";

/// The address of a server's API, from what people type or the stock daemon has stored.
Result<QString> normalisedServer(const QString &typed);

/// Whether a token sent there would cross the network unencrypted.
bool isInTheClear(const QString &server);

/// Empty unless the address gives it away.
std::optional<Brand> brandOf(const QString &server);

} // namespace hostler::setup
