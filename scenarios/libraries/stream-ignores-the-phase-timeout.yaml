name: a Cloud Stream binding ignores the phase timeout
description: >-
  A poll of 20 messages takes 20 s, which fits Spring's 30 s. But Cloud Stream waits for the
  container's own 10 s, and the JVM exits in the middle of the poll.
spring: {boot: "3.5"}
platform: {kind: kubernetes}
tasks:
  orders:
    consume: {binding: orders-in-0, own-factory: true, backlog: 300, poll-size: 20}
    takes: 1s
stop: {at: 1500ms}
expect:
  tasks: {orders: killed}
  consumers:
    orders: {lost: 0, redelivered: 12}
variants:
  with setStopImmediate(true):
    tasks.orders.consume.stop-immediate: true
    expect.tasks.orders: completed
    expect.consumers.orders: {lost: 0, redelivered: 0}
