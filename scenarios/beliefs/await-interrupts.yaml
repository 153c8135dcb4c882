name: "wrong: when the await runs out the task is interrupted"
description: >-
  An await that runs out only logs. The task dies when the JVM halts, with exit 143 and no `finally`.
  The belief holds on virtual threads.
spring:
  boot: "3.5"
  exit-takes: 300ms
  properties:
    spring.task.scheduling.shutdown.await-termination: true
    spring.task.scheduling.shutdown.await-termination-period: 10s
tasks:
  job: {fixed-rate: 10m, takes: 1m}
stop: {at: 5s}
expect:
  exit-code: 143
  exit-within: 10.3s
  tasks: {job: killed}
variants:
  holds on virtual threads: {spring.threads.virtual.enabled: true, expect.tasks.job: interrupted}
