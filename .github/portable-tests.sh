#!/usr/bin/env bash
# Builds and runs the tests that every system can: those of platform/ and the keeper.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

cmake -B build/portable -G Ninja -DHOSTLER_QT=OFF -DHOSTLER_TESTS=ON
cmake --build build/portable
ctest --test-dir build/portable --output-on-failure --no-tests=error --timeout 300
