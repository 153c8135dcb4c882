name: workers acknowledge Kafka messages out of order
description: >-
  The listener is @Async and acknowledges after its work, which looks safe. But a quick message's
  offset also commits the slow one before it, and that one is lost when the stop cuts it short.
spring: {boot: "3.5"}
platform: {kind: docker}
tasks:
  orders:
    consume: {commit: manual, backlog: 4}
    executor: applicationTaskExecutor
    takes: [40s, 1s]
stop: {at: 5s}
expect:
  exit-code: 137
  tasks: {orders: killed}
  consumers:
    orders: {lost: 1, redelivered: 0}
variants:
  with async-acks:
    spring.properties: {spring.kafka.listener.async-acks: true}
    expect.consumers.orders: {lost: 0, redelivered: 4}
