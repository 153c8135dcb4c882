name: "wrong: kubectl delete --force skips the shutdown"
description: >-
  From Kubernetes 1.31 a forced delete is a grace of 1 s, which the kubelet raises to 2 s: SIGTERM is
  sent, and a run with 1.5 s left completes. The belief holds for an OOM kill or a lost node.
spring: {boot: "3.5"}
platform: {kind: kubernetes, grace: 1s}
tasks:
  job: {fixed-delay: 1m, takes: 6.5s}
stop: {at: 5s}
expect:
  exit-code: 143
  tasks: {job: completed}
variants:
  holds for an OOM kill: {stop.signal: kill, expect.exit-code: 137, expect.tasks.job: killed}
