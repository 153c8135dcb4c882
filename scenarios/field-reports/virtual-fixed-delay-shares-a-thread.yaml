name: "spring-framework 31900: fixed-delay tasks share one virtual thread"
description: >-
  On Boot 3.2 a long fixed-delay run holds up other fixed-delay tasks and every trigger. From 3.4 the
  fixed-rate trigger fires on time, but fixed-delay tasks still take turns.
spring:
  boot: 3.2.1
  properties: {spring.threads.virtual.enabled: true}
platform: {kind: process}
tasks:
  long: {fixed-delay: 1h, initial-delay: 1s, takes: 10m}
  short: {fixed-delay: 10s, initial-delay: 5s, takes: 100ms}
  rate: {fixed-rate: 10s, initial-delay: 5s, takes: 100ms}
stop: {at: 1m}
history: true
expect:
  tasks:
    short: {runs: 0}
    rate: {runs: 0}
variants:
  Boot 3.4: {spring.boot: "3.4", expect.tasks.rate.runs: 6}
