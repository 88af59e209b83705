#!/bin/sh
# Fuzzes each target for some seconds (30 unless given). Needs a C++ compiler, for libFuzzer.
set -eu
cd "$(dirname "$0")"
host=$(rustc --print host-tuple)
RUSTFLAGS="-Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=3 \
-Cllvm-args=-sanitizer-coverage-inline-8bit-counters -Cllvm-args=-sanitizer-coverage-pc-table \
-Cdebug-assertions -Copt-level=1" "${CARGO:-cargo}" build --release --target "$host"
for source in fuzz_targets/*.rs; do
    name=$(basename "$source" .rs)
    mkdir -p "corpus/$name" artifacts
    "target/$host/release/$name" "corpus/$name" -dict=words.dict -artifact_prefix=artifacts/ \
        -max_total_time="${1:-30}" -timeout=2 -len_control=10 -verbosity=0 -print_final_stats=1
done
