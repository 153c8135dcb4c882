name: a 24 h lock on an every-minute job
description: >
  One run outlasts the stop phase and meets SIGKILL, and no pod runs the job for a day. A lock sized
  to the run misses nothing.
spring: {boot: "3.5"}
platform: {grace: 30s}
replicas: {count: 2, start-takes: 25s}
tasks:
  outbox:
    cron: "0 * * * * *"
    takes: 45s
    lock: {at-most-for: 24h, at-least-for: 5s}
stop: {at: 1m5s}
expect:
  exit-code: 137
  tasks: {outbox: [killed, interrupted]}
  locks:
    outbox: {missed: 1439, unfinished: 1, stuck: 23h59m25s}
variants:
  sized to the run:
    tasks.outbox.lock.at-most-for: 55s
    expect.locks.outbox: {missed: 0, unfinished: 1, stuck: 20s}
waive:
  thin-margin: the lock expires just as a firing falls due, which moves the gap by one firing
