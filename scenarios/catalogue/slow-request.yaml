extends: service.yaml
name: catalogue, a slow request
description: >-
  A slow request holds the web drain for its 30 s. The 20 s await would come only after that, so
  SIGKILL arrives first.
tasks:
  slow-request: {request: {at: 119s}, takes: 5m}
stop: {at: 2m}
expect:
  exit-code: 137
  tasks: {slow-request: killed, fuseki-export: killed}
