name: a run outlasts its lock
description: >
  The lock expires after 50 s under a run of 90 s, so the other replica starts the next firing
  beside it. Keeping the lock alive trades the overlap for skipped firings.
spring:
  boot: "3.5"
  properties: {spring.lifecycle.timeout-per-shutdown-phase: 100s}
platform: {grace: 2m}
replicas: {count: 2, start-takes: 25s}
tasks:
  reindex:
    cron: "0 * * * * *"
    takes: 90s
    lock: {at-most-for: 50s}
stop: {at: 4m10s}
expect:
  tasks: {reindex: completed}
  locks:
    reindex: {missed: 0, duplicated: 0, overlapping: 4, stuck: 0}
variants:
  kept alive:
    tasks.reindex.lock.keep-alive: true
    expect.locks.reindex: {missed: 2, duplicated: 0, overlapping: 0, stuck: 0}
