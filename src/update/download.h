#pragma once

#include "net/network.h"

namespace hostler::update {

/// Hands each piece of the file at an HTTPS address to `take`. Redirects are followed, never to plain HTTP.
/// Fails past `largest` bytes. Blocks.
Result<void> download(const Network &network, const QUrl &address, qint64 largest,
                      const std::function<Result<void>(const QByteArray &)> &take);

} // namespace hostler::update
