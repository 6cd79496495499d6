#!/usr/bin/env bash
# Installs what is missing, builds Hostler and runs its tests.
# Usage: tests/run.sh [dev|asan|tsan] [ctest options]
#        tests/run.sh bench [...], as docs/performance.md describes
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

preset=dev
if [[ ${1:-} =~ ^(dev|asan|tsan|newest-qt|bench)$ ]]; then
    preset=$1
    shift
fi

# The pinned AI tools go under build/. No test uses an AI tool that the machine already has.
install_real_tools() {
    local folder=build/real-tools
    cmp -s tests/real-tools/package.json $folder/installed.json && return
    rm -rf $folder
    mkdir -p $folder/home
    cp tests/real-tools/package.json $folder
    npm install --prefix $folder --ignore-scripts --no-audit --no-fund --loglevel=error
    # These steps put the programs in place. They run apart, to keep the user's environment from them.
    for step in @anthropic-ai/claude-code/install.cjs opencode-ai/postinstall.mjs; do
        env -i HOME="$PWD/$folder/home" "$(node -p process.execPath)" $folder/node_modules/$step
    done
    cp tests/real-tools/package.json $folder/installed.json
}

packages=(libgtest-dev libgmock-dev python3 iproute2 tzdata openssl dbus-daemon dbus-bin gnome-keyring
    xvfb xdotool fonts-dejavu-core trayer haskell-status-notifier-item-utils haskell-gtk-sni-tray-utils dunst libfaketime
    systemd libglib2.0-bin desktop-file-utils tmux zsh fish groff-base minisign)
command -v npm >/dev/null || packages+=(nodejs npm ca-certificates)
installer/dependencies.sh "${packages[@]}"
cmake --preset "$preset" --log-level=WARNING >/dev/null
cmake --build --preset "$preset"

if [[ $preset == bench ]]; then
    exec build/bench/bin/hostler-bench "$@"
fi
install_real_tools
ctest --preset "$preset" "$@"
