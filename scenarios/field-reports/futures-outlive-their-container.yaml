name: a listener's futures outlive its container
description: >-
  As in spring-kafka 4519. The container closes while the futures still run, so their messages are
  worked to the end and then delivered again.
spring: {boot: "4.2"}
platform: {kind: kubernetes}
tasks:
  orders:
    consume: {returns-future: true, backlog: 4}
    executor: applicationTaskExecutor
    takes: 4s
stop: {at: 1s}
expect:
  tasks: {orders: completed}
  consumers:
    orders: {lost: 0, redelivered: 4}
variants:
  with await-async-results-on-stop:
    spring.properties: {spring.kafka.listener.await-async-results-on-stop: true}
    expect.consumers.orders: {lost: 0, redelivered: 0}
