extends: service.yaml
name: catalogue, a plain docker stop
description: Docker's default of 10 s sends SIGKILL halfway through the 20 s await.
platform: {kind: docker, grace: null}
stop: {at: 2m}
expect:
  exit-code: 137
  exit-within: 10s
  tasks: {fuseki-export: killed}
