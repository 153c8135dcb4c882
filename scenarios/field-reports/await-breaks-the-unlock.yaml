name: "ShedLock 2318: Redis has stopped before the unlock"
description: >-
  A scheduler that awaits does so at its destruction, after every lifecycle bean has stopped, so the
  unlock fails. Without the await it stops in a phase ahead of Redis.
spring:
  boot: 3.3.5
  properties:
    spring.task.scheduling.pool.size: 50
    spring.task.scheduling.shutdown.await-termination: true
    spring.task.scheduling.shutdown.await-termination-period: 60s
platform: {kind: process}
beans:
  redisConnectionFactory: {type: SmartLifecycle, phase: 0}
tasks:
  job:
    fixed-delay: 1m
    steps:
      - {name: work, takes: 13.7s}
      - {name: unlock, takes: 10ms, uses: [redisConnectionFactory]}
stop: {at: 5s}
expect:
  tasks: {job: failed}
variants:
  without the await:
    spring.task.scheduling.shutdown.await-termination: false
    expect.tasks.job: completed
