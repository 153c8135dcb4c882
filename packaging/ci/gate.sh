#!/usr/bin/env bash
# gate.sh SCENARIO BASE [OPTION...]
# Fails if a change makes shutdown worse: judges the scenario as the sources stand now, and as they
# stood in the commit BASE. Leaves its reports in gracesim-report/.
set -euo pipefail
if [[ -z ${2:-} ]]; then
    echo "usage: gate.sh SCENARIO BASE [OPTION...], where BASE is the commit to compare with" >&2
    exit 2
fi
scenario=$1
base=$2
[[ $scenario == -* ]] && scenario=./$scenario
root=$(git rev-parse --show-toplevel) || exit 2

# CI checks out a single commit by default.
if ! commit=$(git rev-parse --quiet --verify "$base^{commit}"); then
    git fetch --quiet --depth 1 origin "$base" || exit 2
    commit=FETCH_HEAD
fi
temporary=$(mktemp -d)
trap 'rm -rf "$temporary"; git worktree prune' EXIT
# A workload can be chosen by the name of the project's folder.
before=$temporary/$(basename "$root")
git worktree add --quiet --detach "$before" "$commit" || exit 3

# A chart's dependencies are downloaded, not committed. The base gets them if it has the same chart.
while IFS= read -r -d '' archive; do
    chart=$(dirname "$(dirname "$archive")")
    if cmp -s "$root/$chart/Chart.yaml" "$before/$chart/Chart.yaml"; then
        install -D -m 644 "$root/$archive" "$before/$archive"
    fi
done < <(git -C "$root" ls-files -z --others -- ':(glob)**/charts/*.tgz')

gracesim compare "$scenario" --base "$before" --fail-if-worse --output-dir gracesim-report "${@:3}"
