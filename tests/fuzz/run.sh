#!/usr/bin/env bash
# Builds the fuzz targets and runs each for SECONDS: tests/fuzz/run.sh [SECONDS [TARGET...]]
set -euo pipefail
cd "$(dirname "$0")/../.."
seconds=${1:-600}
targets=("${@:2}")
[ ${#targets[@]} -gt 0 ] || targets=(messages http invites records announcements)

cmake --preset fuzz
cmake --build build-fuzz --target fuzzers
for target in "${targets[@]}"; do
    mkdir -p "build-fuzz/corpus/$target"
    "build-fuzz/tests/fuzz-$target" -max_total_time="$seconds" -max_len=4096 -timeout=60 -print_final_stats=1 \
        -dict=tests/fuzz/words.dict -artifact_prefix=build-fuzz/ \
        "build-fuzz/corpus/$target" "tests/fuzz/seeds/$target"
done
