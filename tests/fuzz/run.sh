#!/usr/bin/env bash
# Runs libFuzzer, under AddressSanitizer and UndefinedBehaviorSanitizer, on all targets at once.
# Usage: tests/fuzz/run.sh [SECONDS [TARGET...]]      What it finds stays in build/fuzz/TARGET.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

installer/dependencies.sh clang-19 libclang-rt-19-dev python3
cmake --preset fuzz --log-level=WARNING >/dev/null
cmake --build --preset fuzz

readers=(journal control http snapshot)
targets=("${@:2}")
# One tool of each dialect.
((${#targets[@]})) || targets=(claude codex copilot pi openclaw "${readers[@]}")
declare -A fuzzers
for target in "${targets[@]}"; do
    folder=build/fuzz/$target
    program=fuzz-dialect
    [[ " ${readers[*]} " != *" $target "* ]] || program=fuzz-readers
    python3 tests/fuzz/seeds.py "$folder/corpus" "$target"
    HOSTLER_FUZZ_TARGET=$target "build/fuzz/bin/$program" -max_total_time="${1:-600}" -max_len=16384 -timeout=20 \
        -dict="$folder/words" -artifact_prefix="$folder/" "$folder/corpus" >"$folder/log" 2>&1 &
    fuzzers[$target]=$!
done
failed=0
for target in "${!fuzzers[@]}"; do
    wait "${fuzzers[$target]}" || failed=1
    echo "$target: $(tail -n 1 "build/fuzz/$target/log")"
done
exit $failed
