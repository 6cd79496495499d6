#pragma once

#include "update/feed.h"

namespace hostler::update {

/// Puts what the one top folder of a .tar.gz holds into `folder`, and onto the disk. Anything but plain files and
/// folders below it makes the whole fail. Blocks.
Result<void> unpack(const VerifiedFile &file, const QString &folder);

} // namespace hostler::update
