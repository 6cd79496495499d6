# shellcheck shell=bash
# Each takes what must hold, in words, and the command that tells.

fail() {
    echo "FAILED: $1" >&2
    exit 1
}

check() {
    "${@:2}" || fail "$1"
    echo "ok: $1"
}

check_not() {
    ! "${@:2}" || fail "$1"
    echo "ok: $1"
}

eventually() {
    local deadline=$((SECONDS + 60))
    until "${@:2}"; do
        ((SECONDS < deadline)) || fail "$1"
        sleep 0.1
    done
    echo "ok: $1"
}

# same WHAT ACTUAL EXPECTED
same() {
    [[ $2 == "$3" ]] || fail "$1: \"$2\" is not \"$3\""
    echo "ok: $1"
}

quietly() { "$@" >/dev/null 2>&1; }

# The updater unpacks nothing else.
check_archive_shape() {
    same "the archive has one top folder" "$(tar -tzf "$1" | cut -d/ -f1 | sort -u)" "$(basename "$1" .tar.gz)"
    same "it has only files and folders" "$(tar -tvzf "$1" | cut -c1 | LC_ALL=C sort -u | tr -d '\n')" -d
}
