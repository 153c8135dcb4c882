name: the store closes before the unlock
description: >
  With the await on, the scheduler waits at destruction, after the Redis connection factory has
  stopped in its phase. The work ends, the unlock throws, and the lock stays. Without the await the
  scheduler waits in an earlier phase, and the unlock goes through.
spring:
  boot: "3.5"
  properties:
    spring.task.scheduling.shutdown.await-termination: true
    spring.task.scheduling.shutdown.await-termination-period: 25s
replicas: {count: 2, start-takes: 25s}
beans:
  redisConnectionFactory: {type: SmartLifecycle, phase: 0}
tasks:
  sync:
    cron: "0 * * * * *"
    takes: 15s
    lock: {at-most-for: 9m30s, store: redisConnectionFactory}
stop: {at: 1m5s}
expect:
  exit-code: 143
  tasks: {sync: failed}
  locks:
    sync: {missed: 9, unfinished: 0, stuck: 9m15s}
variants:
  no await:
    spring.task.scheduling.shutdown.await-termination: false
    spring.task.scheduling.shutdown.await-termination-period: 0s
    expect.tasks.sync: completed
    expect.locks.sync: {missed: 0, unfinished: 0, stuck: 0}
