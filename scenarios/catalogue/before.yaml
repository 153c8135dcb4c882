extends: service.yaml
name: catalogue, before its change
description: >-
  The same stop on Boot's defaults. The cold export holds the only thread, so thirteen tasks never
  start, and the stop phase waits for it until SIGKILL.
spring: {properties: null}
beans: null
stop: {at: 67s}
expect:
  exit-code: 137
  tasks:
    "*": [idle, dropped]
    "*-vocabulary*": dropped
    organisation-update: dropped
    gemet-download: dropped
    fuseki-export: killed
