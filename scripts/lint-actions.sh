#!/usr/bin/env bash
# Checks the composite action, and the workflow that the docs recommend, with actionlint.
set -euo pipefail
root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
source "$root/scripts/steps.sh"

need_python_packages test
need_program actionlint actionlint

project=$(mktemp -d)
trap 'rm -r "$project"' EXIT
cd "$project"
git init --quiet
mkdir -p .github/workflows gracesim
cp "$root/action.yml" gracesim
sed 's|OWNER/gracesim@main|./gracesim|' "$root/packaging/ci/github.yml" >.github/workflows/recipe.yml

# Of an action, actionlint reads only the metadata, so its steps also go into a workflow.
"$venv/bin/python" - >.github/workflows/steps.yml <<'END'
import yaml
with open("gracesim/action.yml") as file:
    action = yaml.safe_load(file)
inputs = {name: {"type": "string"} for name in action["inputs"]}
job = {"runs-on": "ubuntu-latest", "steps": action["runs"]["steps"]}
print(yaml.safe_dump({"on": {"workflow_call": {"inputs": inputs}}, "jobs": {"steps": job}}))
END
actionlint
