#!/usr/bin/env bash
# Runs a systemd user manager that sees only the units under HOME, in a control group of its own. It needs root.
# Usage: user-manager.sh NAME      HOME and XDG_RUNTIME_DIR are the test's.
set -euo pipefail
export PATH=/usr/sbin:/usr/bin:/sbin:/bin

group=$(findmnt -n -t cgroup2 -o TARGET | head -1)/$1
mkdir "$group"
trap 'echo 1 >"$group/cgroup.kill"; sleep 0.2; find "$group" -depth -type d -exec rmdir {} +' EXIT
(
    echo $BASHPID >"$group/cgroup.procs"
    exec unshare --mount --cgroup bash -ec '
        mount -t tmpfs none /run
        mkdir -p /run/systemd/system
        mount -t tmpfs none /etc/systemd/user
        mount -t cgroup2 none /sys/fs/cgroup
        exec /lib/systemd/systemd --user'
) &
wait
