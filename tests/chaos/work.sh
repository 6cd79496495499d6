#!/bin/sh
# What each run of the chaos test does in its checkout. Work that came to exist is noted, and must never vanish.
# Usage: work.sh edit|commit|push [URL]
if [ -n "$2" ]; then
    folder=$(multica repo checkout "$2") && cd "$folder" || exit 0
fi
word=work-$HOSTLER_RUN_ID
echo "$word" >"$word" || exit 0
if [ "$1" = edit ]; then
    echo "file $PWD/$word" >>"$FAKE_AGENT_DIR/work"
elif git add -A && git commit -qm "$word"; then
    echo "commit $(git rev-parse HEAD) $PWD" >>"$FAKE_AGENT_DIR/work"
    [ "$1" = push ] && [ -n "$2" ] && git push -q origin HEAD
fi
exit 0
