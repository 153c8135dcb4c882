name: "spring-framework 32109: no early interrupt any more"
description: >-
  From Boot 3.2 a scheduler with defaults waits one phase and then interrupts, so a run with 4 s left
  completes. Told to wait, but given no period, it does not wait at all.
spring:
  boot: 3.2.2
  properties: {spring.lifecycle.timeout-per-shutdown-phase: 5s}
platform: {kind: process}
beans:
  taskScheduler: {type: ThreadPoolTaskScheduler}
tasks:
  job: {fixed-rate: 1s, takes: 1m}
stop: {at: 500ms}
expect:
  exit-within: 5s
  tasks: {job: interrupted}
variants:
  a run with 4s left: {stop.at: 56s, expect.tasks.job: completed}
  waits with no period:
    beans.taskScheduler.wait-for-tasks-to-complete-on-shutdown: true
    expect: {exit-within: 0, tasks: {job: killed}}
