#!/usr/bin/env bash
# gate.sh SCENARIO BASE [OPTION...]
# Fails if a change makes shutdown worse: compares the scenario, and the configuration that it
# points at, with the same files in the commit BASE. Leaves its reports in gracesim-report/.
set -euo pipefail
if [[ -z ${2:-} ]]; then
    echo "usage: gate.sh SCENARIO BASE [OPTION...], where BASE is the commit to compare with" >&2
    exit 2
fi
scenario=$(realpath --no-symlinks --relative-to=. -- "$1") || exit 2
base=$2
options=(--output-dir gracesim-report "${@:3}")

# CI checks out a single commit by default.
if ! commit=$(git rev-parse --quiet --verify "$base^{commit}"); then
    git fetch --quiet --depth 1 origin "$base" || exit 2
    commit=FETCH_HEAD
fi
temporary=$(mktemp -d)
trap 'rm -rf "$temporary"; git worktree prune' EXIT
git worktree add --quiet --detach "$temporary/base" "$commit" || exit 3
before=$temporary/base/$(git rev-parse --show-prefix)$scenario

if [[ -e $before ]]; then
    gracesim compare "$before" "./$scenario" --fail-if-worse "${options[@]}"
else
    echo "$scenario is new, so it is held to its own expectations" >&2
    gracesim sweep "./$scenario" "${options[@]}"
fi
