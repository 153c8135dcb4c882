name: a cron falls in the gap of a one-replica restart
description: >
  The only pod stops at 01:59:30 and its replacement is up at 02:00:15. Nothing was in flight, and
  the nightly job never runs. A pod that surges ahead closes the gap.
spring: {boot: "3.5"}
replicas: {count: 1, start-takes: 45s, strategy: recreate}
tasks:
  nightly:
    cron: "0 0 2 * * *"
    zone: UTC
    takes: 20s
    lock: {at-most-for: 10m, at-least-for: 1m}
stop: {at: 1h59m30s}
expect:
  tasks: {nightly: idle}
  locks:
    nightly: {missed: 1}
variants:
  rolling update:
    replicas.strategy: rolling-update
    expect.locks.nightly.missed: 0
