#!/usr/bin/env bash
# Installs what is missing, builds Hostler, installs it for this user and runs it.
# Usage: bootstrap.sh [GIT_URL] [hostler arguments]    With no hostler arguments it starts the tray.
# It builds the clone that it lies in, or else a clone of GIT_URL. So it must work with no other file beside it.
set -euo pipefail

install_git() {
    if ! command -v apt-get >/dev/null || { ((EUID != 0)) && ! command -v sudo >/dev/null; }; then
        echo "git is missing, and cannot be installed without apt-get and sudo. Install it, and run this again." >&2
        exit 1
    fi
    local as_root=()
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends \
        -o DPkg::Lock::Timeout=300 ca-certificates git
}

# clone URL FOLDER    The folder is kept, so that the next time builds only what has changed.
clone() {
    command -v git >/dev/null || install_git
    local url=$1
    [[ ! -e $url ]] || url=$(realpath "$url")
    git init --quiet "$2"
    git -C "$2" fetch --quiet -- "$url" HEAD
    git -C "$2" checkout --quiet --detach FETCH_HEAD
}

build_and_install() (
    cd "$1"
    installer/dependencies.sh
    cmake --preset release --log-level=WARNING >/dev/null
    cmake --build --preset release

    # Laid out like the archive, whose script installs it.
    staged=$PWD/build/release/staged
    rm -rf "$staged"
    cmake --install build/release --prefix "$staged" >/dev/null
    cp installer/linux/{install,uninstall}.sh "$staged"
    "$staged/install.sh"
)

main() {
    local source_folder
    source_folder=$(cd "$(dirname "${BASH_SOURCE[0]:-.}")/.." && pwd)
    # Standard input and output belong to hostler. None of its commands has a slash or a colon.
    if [[ ${1:-} == [!-]*[/:]* || ${1:-} == /* ]]; then
        source_folder=${XDG_CACHE_HOME:-$HOME/.cache}/hostler/source
        clone "$1" "$source_folder" </dev/null >&2
        shift
        # The script of that revision knows how to build it.
        exec "$source_folder/installer/bootstrap.sh" "$@"
    elif [[ ! -f $source_folder/installer/linux/hostler.desktop ]]; then
        echo "This is no clone of Hostler. Say where to get one: bootstrap.sh GIT_URL [hostler arguments]" >&2
        exit 2
    fi
    build_and_install "$source_folder" </dev/null >&2
    if (($#)); then
        exec "$HOME/.local/bin/hostler" "$@"
    fi
    exec "$HOME/.local/bin/hostler-tray"
}

main "$@"
