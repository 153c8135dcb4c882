name: "spring-boot 30556: it exits at once despite every setting"
description: >-
  On Boot 2.6 the task is interrupted, so there is nothing to await. One that ignores the interrupt
  holds the shutdown for the whole period.
spring:
  boot: "2.6"
  properties:
    spring.task.scheduling.shutdown.await-termination: true
    spring.task.scheduling.shutdown.await-termination-period: 30s
platform: {kind: process}
tasks:
  job: {fixed-rate: 10m, takes: 5m}
stop: {at: 5s}
expect:
  exit-within: 0
  tasks: {job: interrupted}
variants:
  it ignores the interrupt:
    tasks.job.interruptible: false
    expect: {exit-within: 30s, tasks: {job: killed}}
