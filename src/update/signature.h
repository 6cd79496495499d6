#pragma once

#include "core/result.h"

namespace hostler::update {

/// Checks a signature file of minisign, in either of its two forms. `keys` are public keys as minisign prints them.
Result<void> verifySignature(const QByteArray &content, const QByteArray &signatureFile, const QStringList &keys);

} // namespace hostler::update
