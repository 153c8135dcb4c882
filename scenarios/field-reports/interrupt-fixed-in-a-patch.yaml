name: "spring-framework 31019: a graceful shutdown should not interrupt"
description: Boot 3.1.3 interrupts a running job although its scheduler waits. Boot 3.1.4 does not.
spring: {boot: 3.1.3}
platform: {kind: process}
beans:
  taskScheduler:
    type: ThreadPoolTaskScheduler
    wait-for-tasks-to-complete-on-shutdown: true
    await-termination-period: 30s
tasks:
  job: {fixed-delay: 1m, takes: 15s}
stop: {at: 5s}
expect:
  tasks: {job: interrupted}
variants:
  Boot 3.1.4: {spring.boot: 3.1.4, expect.tasks.job: completed}
