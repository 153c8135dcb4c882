extends: after.yaml
name: catalogue, what an OOM kill costs
description: >-
  No hook runs, so the three runs that a SIGTERM lets finish are killed too. The report gives each
  task's cost; a sweep gives the share of the time for which it is at risk.
stop: {signal: kill}
expect:
  exit-code: 137
  exit-within: 0
  tasks:
    sparql-vocabulary-02: killed
    organisation-update: killed
    gemet-download: killed
