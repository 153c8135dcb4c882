name: "spring-boot 30557: await-termination with no period"
description: A missing period is zero, so the @Async call dies at once. With 30 s it completes.
spring:
  boot: 2.6.6
  properties: {spring.task.execution.shutdown.await-termination: true}
platform: {kind: process}
tasks:
  call: {submit: {at: 0}, takes: 5m}
stop: {at: 4m40s}
expect:
  exit-within: 0
  tasks: {call: killed}
variants:
  a period of 30s:
    spring.task.execution.shutdown.await-termination-period: 30s
    expect: {exit-within: 20s, tasks: {call: completed}}
