#!/usr/bin/env bash
# Installs the Debian or Ubuntu packages that are missing: those for building, and those named as arguments.
set -euo pipefail

packages=(g++ cmake ninja-build pkgconf ccache git git-lfs qt6-base-dev qt6-qpa-plugins libqt6sql6-sqlite libgl-dev
    libgit2-dev libcli11-dev libtomlplusplus-dev qt6-websockets-dev qtkeychain-qt6-dev libsecret-1-0
    libcpp-httplib-dev libmd4c-dev libncurses-dev libsodium-dev libarchive-dev
    libxcb1-dev bubblewrap qt6-tools-dev qt6-l10n-tools qt6-translations-l10n "$@")

if ! command -v apt-get >/dev/null; then
    echo "This system has no apt-get. Going on in the hope that it has the equivalents of: ${packages[*]}" >&2
    exit 0
fi

missing=()
for package in "${packages[@]}"; do
    dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
        missing+=("$package")
done
((${#missing[@]})) || exit 0

as_root=()
if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
        echo "Packages are missing, and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
        exit 1
    fi
    as_root=(sudo)
fi
echo "Installing ${missing[*]}" >&2
# One broken source of the user's must not stop this: the install says so if it matters.
"${as_root[@]}" apt-get update -qq || true
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends \
    -o DPkg::Lock::Timeout=300 "${missing[@]}"
