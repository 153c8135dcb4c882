name: kafka, @PreDestroy without an await
description: >-
  @PreDestroy stops the loop and calls shutdown() before the database closes. Nothing waits for the
  pool, so the JVM halts under it, and the consumer's close() has committed the whole queue.
extends: 1-as-it-was.yaml
spring:
  exit-takes: 200ms
beans:
  workers: {on-destroy: [shutdown]}
tasks:
  orders:
    consume: {stopped-by: pre-destroy, wakeup: true}
expect:
  tasks: {orders: killed}
  consumers:
    orders: {lost: 310, redelivered: 0}
waive:
  race: the count is for a stop between two polls, and the point is that messages are lost
