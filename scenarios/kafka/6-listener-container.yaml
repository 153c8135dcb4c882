name: kafka, a listener container that commits after processing
description: >-
  A @KafkaListener does the work itself and commits after each poll. What it has not reached waits
  in the topic and not in memory. Spring lets it finish its last poll.
extends: 1-as-it-was.yaml
beans:
  workers: null
tasks:
  orders:
    consume: {kind: container, commit: batch, commit-interval: null}
    executor: null
expect:
  tasks: {orders: completed}
  consumers:
    orders: {lost: 0, redelivered: 0}
