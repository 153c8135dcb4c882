name: a 90 s job at a 60 s rate
description: >-
  With @Async each firing starts a run while the last is still going. The guard skips every second
  firing, and the runs no longer overlap.
spring: {boot: "3.5"}
platform: {grace: 40s}
tasks:
  sync: {fixed-rate: 60s, async: applicationTaskExecutor, takes: 90s}
stop: {at: 5m10s}
history: true
expect:
  tasks:
    sync: {outcome: interrupted, runs: 6, overlap-at-most: 2}
variants:
  with the guard:
    tasks.sync.skip-if-running: true
    expect.tasks.sync: {outcome: completed, runs: 3, overlap-at-most: 1}
