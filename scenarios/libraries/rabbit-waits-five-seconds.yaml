name: a RabbitMQ listener gets five seconds
description: >-
  The container has a timeout of its own, for which Boot has no property. A longer phase timeout and
  grace period do nothing for a listener that needs more.
spring:
  boot: "3.5"
  properties: {spring.lifecycle.timeout-per-shutdown-phase: 50s}
platform: {kind: kubernetes, grace: 60s}
tasks:
  orders:
    consume: {library: rabbit, backlog: 5}
    takes: 12s
stop: {at: 2s}
expect:
  tasks: {orders: interrupted}
  consumers:
    orders: {lost: 0, redelivered: 1}
variants:
  with setShutdownTimeout(15000):
    tasks.orders.consume.shutdown-timeout: 15s
    expect.tasks.orders: completed
    expect.consumers.orders: {lost: 0, redelivered: 0}
