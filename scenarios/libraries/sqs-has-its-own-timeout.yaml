name: an SQS listener is interrupted after 20 s
description: >-
  A longer phase timeout and grace do nothing for an SQS listener. Its container waits for 20 s of
  its own, which only listenerShutdownTimeout in a container factory changes.
spring:
  boot: "3.5"
  properties: {spring.lifecycle.timeout-per-shutdown-phase: 50s}
platform: {kind: kubernetes, grace: 60s}
tasks:
  parcels:
    consume: {library: sqs, backlog: 3}
    takes: 40s
stop: {at: 5s}
expect:
  exit-code: 143
  tasks: {parcels: interrupted}
  consumers:
    parcels: {lost: 0, redelivered: 3}
variants:
  with a longer listenerShutdownTimeout:
    tasks.parcels.consume.shutdown-timeout: 45s
    expect.tasks.parcels: completed
    expect.consumers.parcels: {lost: 0, redelivered: 0}
