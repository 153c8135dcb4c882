extends: service.yaml
name: catalogue, after its change
description: >-
  Stopped seven seconds after sixteen tasks fell due together. Three runs in flight finish within
  the 20 s await, the cold export is killed when the JVM exits, and what was still waiting is dropped.
stop: {at: 67s}
expect:
  exit-within: 20.47s
  tasks:
    "*": [idle, dropped]
    "sparql-vocabulary-*": dropped
    sparql-vocabulary-01: idle
    sparql-vocabulary-02: completed
    organisation-update: completed
    gemet-download: completed
    fuseki-export: killed
