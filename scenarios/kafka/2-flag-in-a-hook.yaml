name: kafka, a flag and shutdown() in a JVM hook
description: >-
  A JVM hook stops the loop and waits for the pool to drain. Spring's hook runs at the same time
  and closes the database, so the queue drains into failures.
extends: 1-as-it-was.yaml
beans:
  workers: {on-shutdown-hook: [shutdown, {await: 5s}]}
tasks:
  orders:
    consume: {stopped-by: hook, wakeup: true}
expect:
  tasks: {orders: failed}
  consumers:
    orders: {lost: 310, redelivered: 0}
waive:
  race: the count is for a stop between two polls, and the point is that messages are lost
