name: kafka, a Spring executor that waits
description: >-
  The pool is a Spring bean that waits for its tasks. Spring destroys the loop's bean first, then
  lets the pool drain, and closes the database last.
extends: 1-as-it-was.yaml
beans:
  workers:
    type: ThreadPoolTaskExecutor
    wait-for-tasks-to-complete-on-shutdown: true
    await-termination-period: 20s
    depends-on: [database]
tasks:
  orders:
    consume: {stopped-by: pre-destroy, wakeup: true, join: 5s}
expect:
  tasks: {orders: completed}
  consumers:
    orders: {lost: 0, redelivered: 0}
