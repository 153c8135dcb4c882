name: "spring-framework 33009: periodic tasks wanted during shutdown"
description: >-
  A scheduler that is left alone until its destruction should keep firing while another bean takes
  5 s to stop. Boot 3.2.0 to 3.2.6 cancel its tasks as the context closes.
spring: {boot: 3.2.6}
platform: {kind: process}
beans:
  taskScheduler:
    type: ThreadPoolTaskScheduler
    phase: 0
    wait-for-tasks-to-complete-on-shutdown: true
    accept-tasks-after-context-close: true
    continue-existing-periodic-tasks: true
  drain: {type: SmartLifecycle, stop-takes: 5s}
tasks:
  heartbeat: {fixed-rate: 1s, takes: 100ms}
stop: {at: 10.5s}
expect:
  tasks:
    heartbeat: {outcome: idle, runs: 0}
variants:
  Boot 3.2.7: {spring.boot: 3.2.7, expect.tasks.heartbeat: {outcome: completed, runs: 5}}
