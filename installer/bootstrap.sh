#!/usr/bin/env bash
# Installs what is missing, builds Hostler, installs it for this user and runs it.
# Usage: installer/bootstrap.sh [hostler arguments]    With no arguments it starts the tray.
set -euo pipefail

source_folder=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
data_folder=${XDG_DATA_HOME:-$HOME/.local/share}
install_folder=$data_folder/hostler
link_folder=$HOME/.local/bin

build_and_install() (
    cd "$source_folder"
    installer/dependencies.sh
    cmake --preset release --log-level=WARNING >/dev/null
    cmake --build --preset release

    # Each version has a folder of its own, and everything else goes through the `current` link.
    version=$(build/release/bin/hostler --version)
    version=${version#hostler }
    cmake --install build/release --prefix "$install_folder/versions/$version" >/dev/null
    ln -sfn "versions/$version" "$install_folder/current"
    mkdir -p "$link_folder"
    ln -sf "$install_folder"/current/bin/{hostler,hostler-tray} "$link_folder"
    for file in man/man1/hostler.1 bash-completion/completions/hostler fish/vendor_completions.d/hostler.fish; do
        mkdir -p "$(dirname "$data_folder/$file")"
        ln -sf "$install_folder/current/share/$file" "$data_folder/$file"
    done
    if [[ :$PATH: != *":$link_folder:"* ]]; then
        echo "Hostler is in $link_folder, which is not on your PATH. Add it: export PATH=\"$link_folder:\$PATH\""
    fi
)

# Standard input and output belong to hostler.
build_and_install </dev/null >&2
if (($#)); then
    exec "$link_folder/hostler" "$@"
fi
exec "$link_folder/hostler-tray"
