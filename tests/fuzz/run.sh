#!/usr/bin/env bash
# Runs libFuzzer, under AddressSanitizer and UndefinedBehaviorSanitizer, on all dialects at once.
# Usage: tests/fuzz/run.sh [SECONDS]      What it finds stays in build/fuzz/TOOL.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

installer/dependencies.sh clang-19 libclang-rt-19-dev python3
cmake --preset fuzz --log-level=WARNING >/dev/null
cmake --build --preset fuzz

# One tool of each dialect, with the folders of its recordings.
declare -A recordings=([claude]=claude [codex]=codex [copilot]="copilot gemini opencode qwen" [pi]=pi [openclaw]=pi)
declare -A fuzzers
for tool in "${!recordings[@]}"; do
    folder=build/fuzz/$tool
    # shellcheck disable=SC2086
    python3 tests/fuzz/seeds.py "$folder/corpus" ${recordings[$tool]}
    HOSTLER_FUZZ_TOOL=$tool build/fuzz/bin/fuzz-dialect -max_total_time="${1:-600}" -max_len=16384 -timeout=20 \
        -dict="$folder/words" -artifact_prefix="$folder/" "$folder/corpus" >"$folder/log" 2>&1 &
    fuzzers[$tool]=$!
done
failed=0
for tool in "${!fuzzers[@]}"; do
    wait "${fuzzers[$tool]}" || failed=1
    echo "$tool: $(tail -n 1 "build/fuzz/$tool/log")"
done
exit $failed
