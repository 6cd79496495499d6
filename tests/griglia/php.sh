#!/bin/bash
# Stands in for `php` in the tests: logs each call, then runs the real one or fails as files in the agent's folder say.
folder=$FAKE_AGENT_DIR
[[ $1 == --version ]] && exit
echo "$*" >>"$folder/calls"
[[ -e $folder/little-memory && $* == *--all* && $* != *memory_limit=-1* ]] && exit 255
[[ $1 == -d && $TEST_PHP == *python3 ]] && shift 2
if [[ $* == *--worker-json* ]]; then
    [[ -e $folder/hang ]] && rm "$folder/hang" && exec sleep 300
    [[ -e $folder/fail ]] && echo "The database is gone." && exit 1
    [[ -e $folder/garble ]] && "$TEST_PHP" "$@" | sed 4q && exit
    if [[ -e $folder/noisy ]]; then
        echo 'PHP Deprecated: {closure}() got {"task_mode": in /app/a.php on line 3'
        "$TEST_PHP" "$@" || exit
        echo 'Warning: something } else {'
        exit
    fi
fi
if [[ $* == *--take=* && -e $folder/before-take ]]; then
    touch "$folder/taking"
    while [[ -e $folder/before-take ]]; do sleep 0.02; done
fi
exec "$TEST_PHP" "$@"
