#!/usr/bin/env bash
# Runs a program on a screen and a session bus of its own, with none of the user's variables or services.
set -euo pipefail

folder=$(mktemp -d)
servers=()
trap 'kill "${servers[@]}"; wait; rm -rf "$folder"' EXIT

mkfifo "$folder/display" "$folder/address"
Xvfb -displayfd 3 -screen 0 "${HOSTLER_SCREEN:-1280x900x24}" -dpi 96 -nolisten tcp -noreset 3>"$folder/display" 2>/dev/null &
servers+=($!)
cat >"$folder/bus.conf" <<CONFIG
<busconfig><type>session</type><listen>unix:dir=$folder</listen><policy context="default">
<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>
CONFIG
dbus-daemon --config-file="$folder/bus.conf" --nofork --print-address >"$folder/address" 2>/dev/null &
servers+=($!)
read -r display <"$folder/display"
read -r address <"$folder/address"

mapfile -t kept < <(env | grep -E '^(HOSTLER_(GRIGLIA|INTEROP|SCREEN|TEST)|QT_SCALE_FACTOR)')
# Fontconfig and libdbus keep memory until the end, by design.
env -i "${kept[@]}" PATH=/usr/bin:/bin LANG=C.UTF-8 TZ=UTC HOME="$folder" XDG_RUNTIME_DIR="$folder" NO_AT_BRIDGE=1 \
    DISPLAY=":$display" DBUS_SESSION_BUS_ADDRESS="$address" ASAN_OPTIONS=detect_leaks=0 HOSTLER_TEST_DESKTOP=1 "$@"
