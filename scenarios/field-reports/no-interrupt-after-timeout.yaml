name: "spring-framework 34476: no interrupt after the timeout"
description: After a 1 s await the task vanishes with the JVM. It is never interrupted, and the exit is 143.
spring: {boot: 3.4.3}
platform: {kind: process}
beans:
  workers:
    type: ThreadPoolTaskExecutor
    core-pool-size: 2
    wait-for-tasks-to-complete-on-shutdown: true
    await-termination-period: 1s
tasks:
  work: {submit: {at: 0}, executor: workers, takes: 1m}
stop: {at: 5s}
expect:
  exit-code: 143
  exit-within: 1s
  tasks: {work: killed}
