#!/usr/bin/env bash
# Makes the other icons from hostler.svg. They are committed, so that a build needs no image tools.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
../../installer/dependencies.sh librsvg2-bin icoutils icnsutils

drawn=$(mktemp -d)
trap 'rm -rf "$drawn"' EXIT
for size in 16 32 48 256 512; do
    rsvg-convert --width $size --height $size hostler.svg --output "$drawn/$size.png"
done
cp "$drawn/48.png" hostler-48.png
cp "$drawn/256.png" hostler-256.png
icotool --create --output hostler.ico "$drawn"/{16,32,48}.png --raw "$drawn/256.png"
png2icns hostler.icns "$drawn"/{16,32,256,512}.png >/dev/null
