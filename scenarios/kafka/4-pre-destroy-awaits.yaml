name: kafka, @PreDestroy with a 5 s await
description: >-
  The await keeps the database open until the queue has drained, which takes under 4 s. It is safe
  only while the queue is shorter than the await, and only if the loop is joined before shutdown().
extends: 1-as-it-was.yaml
beans:
  workers: {on-destroy: [shutdown, {await: 5s}]}
tasks:
  orders:
    consume: {stopped-by: pre-destroy, wakeup: true, join: 1s}
expect:
  tasks: {orders: completed}
  consumers:
    orders: {lost: 0, redelivered: 0}
variants:
  twice the queue:
    tasks.orders.consume.backlog: 600
    expect.tasks.orders: killed
    expect.consumers.orders.lost: 210
  only a flag:
    tasks.orders.consume.wakeup: false
    tasks.orders.consume.join: 0
    expect.tasks.orders: rejected
    expect.consumers.orders.lost: 1
