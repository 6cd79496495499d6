#!/usr/bin/env bash
# Checks Hostler for Windows, for macOS and on the newest Qt, from Linux. It installs what is missing.
# Usage: tests/ports/run.sh [windows] [macos] [qt]    With no argument it checks all three.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

cache=${XDG_CACHE_HOME:-$HOME/.cache}/hostler
jobs=$(nproc)

# from_conda FOLDER PACKAGE
from_conda() {
    compgen -G "$1/conda-meta/${2/=/-}*.json" >/dev/null && return
    if ! command -v micromamba >/dev/null; then
        echo "$2 comes from conda-forge. Install micromamba, and run this again." >&2
        exit 1
    fi
    micromamba create --quiet --yes --prefix "$1" --override-channels --channel conda-forge "$2"
}

# Builds what needs no Qt, and compiles the rest.
cross_build() {
    cmake -B "build/ports/$1" -G Ninja --toolchain "$PWD/tests/ports/$1.cmake" --log-level=WARNING \
        -DHOSTLER_QT=OFF -DHOSTLER_TESTS=ON -DHOSTLER_WERROR=ON >/dev/null
    cmake --build "build/ports/$1" --parallel "$jobs" --target all qt-sources -- -k 0
}

# tidy PATTERN... -- FLAG...
tidy() {
    local patterns=() qt
    while [[ $1 != -- ]]; do
        patterns+=("$1")
        shift
    done
    qt=$(qmake6 -query QT_INSTALL_HEADERS)
    git ls-files -z --cached --others --exclude-standard -- "${patterns[@]}" |
        .ci/tidy "$@" -std=c++20 -I. -Isrc -isystem "$qt" -isystem "$qt/QtCore" \
            -isystem /usr/src/googletest/googletest/include
}

windows() {
    installer/dependencies.sh clang-tidy-22 googletest g++-mingw-w64-x86-64-posix wine wine64 xauth xvfb
    cross_build windows

    # A display, so that a console window would show. Wine needs a UTF-8 locale for names outside ASCII.
    mkdir -p "$cache"
    WINEPREFIX=$cache/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' LC_ALL=C.UTF-8 \
        xvfb-run --auto-servernum bash -c 'trap "wineserver --kill" EXIT; timeout 600 wine "$@"' wine \
        "$PWD/build/ports/windows/bin/hostler-platform-tests.exe" --gtest_brief=1 </dev/null

    local library
    library=$(dirname "$(x86_64-w64-mingw32-g++-posix -print-libgcc-file-name)")/include/c++
    tidy 'platform/windows/*.cpp' 'tests/ports/windows_*.cpp' platform/common/qt_desktop.cpp -- \
        --target=x86_64-w64-mingw32 -nostdinc++ -isystem "$library" -isystem "$library/x86_64-w64-mingw32"
}

macos() {
    installer/dependencies.sh clang-tidy-22 googletest
    from_conda "$cache/zig" zig=0.15.2
    ZIG=$cache/zig/bin/zig cross_build macos

    # zig finds its headers, and sets up its C++ library, through flags of its own.
    local flags
    mapfile -t flags < <(build/ports/macos/zig-clang++ -std=c++20 -E -v -x c++ /dev/null 2>&1 >/dev/null |
        grep -oE -- '-isystem [^ ]+/lib/zig/[^ ]+|-D _LIBCPP[^ ]+' | sed 's/ //')
    tidy 'platform/macos/*.cpp' -- --target=arm64-apple-macos13.3 -nostdinc "${flags[@]}"
}

qt() {
    from_conda "$cache/qt" qt6-main=6.12
    # The preset also takes OpenSSL from there, which this Qt needs. Debian's QtKeychain works with any later Qt 6.
    HOSTLER_QT_FOLDER=$cache/qt tests/run.sh newest-qt
}

(($#)) || set -- windows macos qt
for part; do
    if [[ ! $part =~ ^(windows|macos|qt)$ ]]; then
        echo "Usage: tests/ports/run.sh [windows] [macos] [qt]" >&2
        exit 2
    fi
done
for part; do
    start=$SECONDS
    "$part"
    echo "The check for $part passed in $((SECONDS - start)) s."
done
