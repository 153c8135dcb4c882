#!/usr/bin/env bash
# Builds gracesim and judges scenarios, installing what is missing on the way.
set -euo pipefail
root=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
source "$root/scripts/steps.sh"

usage() {
    cat <<'END'
Usage: run_all.sh [MODE] [--scenario NAME|PATH] [FLAG...]

Builds gracesim and judges every shipped scenario, or the one named: by `run` if it has stop.at,
by `sweep` if it has stop.between, and each variant against its own expectations. Reports go to
reports/out/. Further flags, such as --grace 45s or --format json, are passed on.

Modes:
  --build           only build build/gracesim
  --agent           build it and the Java agent, for `record` and `probe` (needs Java)
  --list            list the shipped scenarios
  --compare NAME    put a scenario's variants side by side
  --real            play scenarios on real Spring Boot and count how many agree (needs Java)
  --test            run every test; further flags go to pytest

Examples:
  ./run_all.sh --scenario catalogue/pending-retry
  ./run_all.sh --scenario catalogue/pending-retry --grace 2s --format json

Exit codes: 0 all held; 1 an expectation or a test failed; 2 bad input; 3 the environment;
4 inconclusive.
END
}

mode=check
names=()
flags=()

set_mode() {
    [[ $mode == check || $mode == "$1" ]] || die 2 "--$mode and --$1 do not go together"
    mode=$1
}

while (($#)); do
    case $1 in
    -h | --help) usage && exit ;;
    --scenario=* | --compare=*) set -- "${1%%=*}" "${1#*=}" "${@:2}" && continue ;;
    --build | --agent | --list | --real | --test) set_mode "${1#--}" ;;
    --scenario | --compare)
        [[ ${2:-} && $2 != --* ]] || die 2 "$1 needs a scenario's name or path; see --list"
        [[ $1 == --scenario ]] || set_mode compare
        names+=("$2")
        shift
        ;;
    *) flags+=("$1") ;;
    esac
    shift
done

paths=()
for name in "${names[@]}"; do
    paths+=("$(scenario_path "$name")")
done

if [[ $mode == @(build|agent|list) ]] && ((${#names[@]} + ${#flags[@]})); then
    die 2 "--$mode takes nothing else"
fi

case $mode in
build) build_program ;;
agent) build_agent ;;
list) scenario_names ;;
check)
    build_program
    out=$(from_here "$root/reports/out")
    status=0
    "$program" check "${paths[@]:-$(from_here "$root/scenarios")}" --output-dir "$out" \
        "${flags[@]}" || status=$?
    if ((status != 2 && status != 3)) && [[ " ${flags[*]}" != *" --output-dir"* ]]; then
        echo "The full report is $out/index.html" >&2
    fi
    exit "$status"
    ;;
compare)
    build_program
    exec "$program" compare "${paths[@]}" "${flags[@]}"
    ;;
real)
    ((${#paths[@]} <= 1)) || die 2 "--real plays one scenario, or all"
    need_packages build python java
    build_agent
    need_python_packages test
    exec "$venv/bin/python" "$root/harness/verify/conformance/real.py" --gracesim "$program" \
        ${paths[0]:+--scenario "${paths[0]}"} "${flags[@]}"
    ;;
test)
    ((${#paths[@]} == 0)) || die 2 "--test and --scenario do not go together"
    build_agent
    run_tests "$root/build" "${flags[@]}"
    ;;
esac
