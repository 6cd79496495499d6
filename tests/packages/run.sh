#!/usr/bin/env bash
# Makes the packages, and uses each as a newcomer would. It runs on Debian 12, as root, and installs what is missing.
# Usage: tests/packages/run.sh [workflow] [nsis] [deb] [archive] [bootstrap]    With no argument it checks all five.
# HOSTLER_TEST_PACKAGES names a folder with Linux packages that are made already.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

cache=${XDG_CACHE_HOME:-$HOME/.cache}/hostler

workflow() {
    installer/dependencies.sh shellcheck
    if [[ ! -x $cache/actionlint/bin/actionlint ]]; then
        if ! command -v micromamba >/dev/null; then
            echo "actionlint comes from conda-forge. Install micromamba, and run this again." >&2
            exit 1
        fi
        micromamba create --quiet --yes --prefix "$cache/actionlint" --override-channels --channel conda-forge actionlint
    fi
    "$cache/actionlint/bin/actionlint" .github/workflows/*.yml
}

nsis() {
    installer/dependencies.sh g++-mingw-w64-x86-64-posix nsis wine wine64
    cmake -B build/windows -G Ninja --toolchain "$PWD/tests/ports/windows.cmake" --log-level=WARNING \
        -DCMAKE_BUILD_TYPE=Release -DHOSTLER_QT=OFF >/dev/null
    cmake --build build/windows
    rm -rf build/windows/packages
    # With one time stamp, so that both packages have the same bytes.
    SOURCE_DATE_EPOCH=$(date +%s) cpack --config build/windows/CPackConfig.cmake -B "$PWD/build/windows/packages"
    tests/packages/under_wine.sh "$PWD/build/windows/packages"
}

in_clean_root() {
    installer/dependencies.sh debootstrap desktop-file-utils openssl python3 xdotool xvfb
    if [[ $1 != bootstrap && -z ${HOSTLER_TEST_PACKAGES:-} ]]; then
        installer/package.sh
        export HOSTLER_TEST_PACKAGES=$PWD/build/packages
    fi
    if [[ ! -d $cache/debian-12 ]]; then
        rm -rf "$cache/debian-12.partial"
        mkdir -p "$cache"
        debootstrap --variant=minbase bookworm "$cache/debian-12.partial" >/dev/null
        mv "$cache/debian-12.partial" "$cache/debian-12"
    fi
    # In namespaces of its own, which take every process and mount with them.
    local scratch result=0
    scratch=$(mktemp -d "$cache/root.XXXXXX")
    unshare --mount --pid --fork --kill-child --mount-proc \
        tests/packages/in_clean_root.sh "$1" "$cache/debian-12" "$scratch" </dev/null || result=$?
    rm -rf --one-file-system "$scratch"
    return $result
}

(($#)) || set -- workflow nsis deb archive bootstrap
for part; do
    if [[ ! $part =~ ^(workflow|nsis|deb|archive|bootstrap)$ ]]; then
        echo "Usage: tests/packages/run.sh [workflow] [nsis] [deb] [archive] [bootstrap]" >&2
        exit 2
    elif [[ ! $part =~ ^(workflow|nsis)$ ]] && ((EUID != 0)); then
        echo "The check for $part makes a Debian root, and so must run as root." >&2
        exit 2
    fi
done
for part; do
    start=$SECONDS
    case $part in
    workflow | nsis) "$part" ;;
    *) in_clean_root "$part" ;;
    esac
    echo "The check for $part passed in $((SECONDS - start)) s."
done
