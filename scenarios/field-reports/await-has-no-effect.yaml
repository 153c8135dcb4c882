name: "spring-framework 26482: awaiting has no effect on @Scheduled"
description: >-
  On Boot 2.4 the annotated method is cancelled with an interrupt before the await begins. The same
  work, scheduled by hand, is left to finish.
spring:
  boot: 2.4.2
  properties:
    spring.task.scheduling.pool.size: 2
    spring.task.scheduling.shutdown.await-termination: true
    spring.task.scheduling.shutdown.await-termination-period: 2m
platform: {kind: process}
tasks:
  annotated: {fixed-delay: 5m, takes: 60s}
  by-hand: {once: 0, takes: 60s}
stop: {at: 2s}
expect:
  tasks: {annotated: interrupted, by-hand: completed}
