#!/bin/sh
# Removes the Hostler.app that this lies in, and this user's autostart entries. Settings, tasks and work stay.
set -eu

app=$(cd "$(dirname "$0")/../.." && pwd -P)
if [ ! -x "$app/Contents/MacOS/hostler" ]; then
    echo "Run the copy of this script that is in Hostler.app/Contents/Resources." >&2
    exit 2
fi
"$app/Contents/Resources/hostler/retire.sh" "$app/Contents/MacOS/hostler" "$app/"
rm -rf "$app"
