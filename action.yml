name: gracesim
description: Fail a pull request that makes a restart worse for a Spring Boot service's background work
inputs:
  scenario:
    description: The scenario file, relative to the repository's root
    required: true
  base:
    description: The commit to compare with
    default: ${{ github.event.pull_request.base.sha }}
runs:
  using: composite
  steps:
    - name: Build gracesim
      shell: bash
      run: |
        "$GITHUB_ACTION_PATH/run_all.sh" --build
    - name: Compare with the base commit
      shell: bash
      env:
        SCENARIO: ${{ inputs.scenario }}
        BASE: ${{ inputs.base }}
      run: |
        export PATH="$GITHUB_ACTION_PATH/build:$PATH"
        status=0
        "$GITHUB_ACTION_PATH/packaging/ci/gate.sh" "$SCENARIO" "$BASE" || status=$?
        if [ -f gracesim-report/report.md ]; then
          cat gracesim-report/report.md >>"$GITHUB_STEP_SUMMARY"
        fi
        exit "$status"
