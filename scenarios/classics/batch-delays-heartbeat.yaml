name: a 20-minute batch delays the 09:00 heartbeat
description: >-
  Boot's scheduler has one thread, which the batch holds from 08:50. The heartbeat runs ten minutes
  late, or never if the service is stopped at 09:05. A second thread makes it punctual.
spring: {boot: "3.5"}
clock: {start: "2024-01-01T08:45:00Z"}
tasks:
  batch: {cron: "0 50 8 * * *", takes: 20m}
  heartbeat: {cron: "0 0 9 * * *", takes: 100ms}
stop: {at: 30m}
history: true
expect:
  tasks:
    heartbeat: {runs: 1, late-at-most: 10m}
variants:
  stopped at 09:05:
    stop.at: 20m
    expect.tasks.heartbeat: {outcome: dropped, runs: 0}
  two threads:
    spring.task.scheduling.pool.size: 2
    expect.tasks.heartbeat.late-at-most: 0
