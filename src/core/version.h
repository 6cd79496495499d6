#pragma once

// What is fixed when Hostler is built.

namespace hostler {

const char *version();
/// The address of the manifest of releases. Empty in a build that never updates.
const char *updateFeed();
/// The minisign public keys that may sign it, separated by spaces.
const char *updateKeys();

} // namespace hostler
