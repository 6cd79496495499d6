#!/bin/sh
# Before an install is removed: turns off this user's autostart, and stops the engines, in every profile.
# An engine that was left without its keeper program would go on taking tasks, and fail each.
# What belongs to another install is left alone.
# Usage: retire.sh HOSTLER PREFIX    The real paths of the install's programs start with PREFIX.
set -u

program=${1:?Name the hostler program.}
prefix=${2:?Give the start of the paths of the programs.}
result=0

retire() {
    # The words are those of Autostart::status, for an entry that starts another install.
    if ! "$program" --profile "$1" daemon autostart status 2>/dev/null | grep -qF 'and not this program'; then
        "$program" --profile "$1" daemon autostart disable >/dev/null || return
    fi
    pid=$("$program" --profile "$1" daemon status --json 2>/dev/null | sed -n 's/.*"pid": *\([0-9][0-9]*\).*/\1/p' | head -n 1)
    [ -n "$pid" ] || return 0
    case $(readlink "/proc/$pid/exe" || ps -o comm= -p "$pid") in
    "$prefix"*) "$program" --profile "$1" daemon stop >/dev/null ;;
    esac
}

retire default || result=1
for folder in "${HOSTLER_HOME:-$HOME/.hostler}"/profiles/*/; do
    [ ! -d "$folder" ] || retire "$(basename "$folder")" || result=1
done
exit $result
