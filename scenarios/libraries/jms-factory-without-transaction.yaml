name: a JMS factory of one's own loses a message
description: >-
  Boot's container factory uses a transaction. A plain DefaultJmsListenerContainerFactory
  acknowledges each message before the listener runs, so one that is cut short never comes again.
spring: {boot: "3.5"}
platform: {kind: docker}
tasks:
  orders:
    consume: {library: jms, backlog: 5, own-factory: true}
    takes: 25s
stop: {at: 5s}
expect:
  exit-code: 137
  tasks: {orders: killed}
  consumers:
    orders: {lost: 1, redelivered: 0}
variants:
  with a transacted session:
    tasks.orders.consume.commit: on-success
    expect.consumers.orders: {lost: 0, redelivered: 1}
