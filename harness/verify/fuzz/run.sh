#!/usr/bin/env bash
# Fuzzes the project's parsers under ASan and UBSan. It needs clang with libFuzzer.
#
#   harness/verify/fuzz/run.sh SECONDS [NAME...]   each target for that long; corpora grow in build/fuzz/
#   harness/verify/fuzz/run.sh --quick [NAME...]   a fixed seed and a fixed number of inputs, for CI
#
# A target is NAME.c. It may have a dictionary, NAME.dict, and first inputs in seeds/NAME/.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
root=$(cd "$here/../../.." && pwd)
build=$root/build/fuzz

case ${1:-} in
--quick) budget=(-seed=1 -runs=2000) corpora=$build/quick ;;
[1-9]*) budget=("-max_total_time=$1") corpora=$build/corpus ;;
*) echo "usage: $0 SECONDS|--quick [NAME...]" >&2 && exit 2 ;;
esac
shift
names=("$@")
if ((${#names[@]} == 0)); then
    for source in "$here"/*.c; do names+=("$(basename "$source" .c)"); done
fi

cmake -S "$root" -B "$build" -DCMAKE_C_COMPILER=clang -DGRACESIM_FUZZ=ON -DGRACESIM_SANITIZE=ON >/dev/null
cmake --build "$build" -j "$(nproc)" --target "${names[@]/#/fuzz_}" >/dev/null
rm -rf "$build/quick"

failed=0
for name in "${names[@]}"; do
    mkdir -p "$corpora/$name"
    arguments=("${budget[@]}" -timeout=10 -rss_limit_mb=1024 -max_len=4096
        "-artifact_prefix=$build/$name-" "$corpora/$name")
    [[ -f $here/$name.dict ]] && arguments+=("-dict=$here/$name.dict")
    [[ -d $here/seeds/$name ]] && arguments+=("$here/seeds/$name/")
    # GLib's own allocator would hide its blocks from ASan.
    if G_SLICE=always-malloc G_DEBUG=fatal-criticals "$build/fuzz_$name" "${arguments[@]}" \
        </dev/null >"$build/$name.log" 2>&1; then
        echo "$name: $(grep '^Done' "$build/$name.log")"
    else
        tail -n 40 "$build/$name.log" >&2
        echo "$name: FAILED; replay it with $build/fuzz_$name and the file named above"
        failed=1
    fi
done
exit "$failed"
