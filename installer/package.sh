#!/usr/bin/env bash
# Builds Hostler, and makes this system's packages in build/packages. On Debian it installs what is missing.
# Usage: installer/package.sh [cmake options]    Such as -DHOSTLER_FEED=URL -DHOSTLER_FEED_KEYS=KEY
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# Every user must be able to read what is packed.
umask 022

installer/dependencies.sh dpkg-dev file patchelf
cmake --preset release --log-level=WARNING "$@" >/dev/null
cmake --build --preset release
rm -rf build/packages
cpack --config build/release/CPackConfig.cmake -B "$PWD/build/packages"
rm -rf build/packages/_CPack_Packages
