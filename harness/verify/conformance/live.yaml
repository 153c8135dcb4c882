name: one live case
description: Played on a real JVM in CI. Every margin is over two seconds, so a busy machine will do.
spring:
  boot: "3.5"
  properties:
    spring.task.scheduling.pool.size: 2
    spring.task.scheduling.shutdown.await-termination: true
    spring.task.scheduling.shutdown.await-termination-period: 6s
platform: {kind: process, grace: 20s}
tasks:
  short: {fixed-delay: 1h, takes: 6s}
  long: {fixed-delay: 1h, takes: 1m}
stop: {at: 3s}
expect:
  exit-code: 143
  tasks: {short: completed, long: killed}
