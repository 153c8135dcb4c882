name: kafka, as it was
description: >-
  One thread polls and queues each message for a pool that runs 300 messages behind. Offsets are
  committed every second and nobody stops anything, so kill -15 loses most of the queue.
spring:
  boot: "3.5"
platform: {kind: process}
beans:
  database: {type: resource}
  workers: {type: ThreadPoolExecutor, core-pool-size: 4}
tasks:
  orders:
    consume: {kind: loop, rate: 80/s, backlog: 300, poll-size: 20, commit: auto, commit-interval: 1s}
    executor: workers
    takes: 50ms
    uses: [database]
    cost: an order that nobody ships
stop: {at: 2520ms}
expect:
  exit-code: 143
  tasks: {orders: killed}
  consumers:
    orders: {lost: 300, redelivered: 380}
