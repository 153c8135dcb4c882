name: kafka, @PreDestroy with a 5 s await, under SIGKILL
description: The await never begins under SIGKILL, so the committed part of the queue is lost.
extends: 4-pre-destroy-awaits.yaml
stop: {signal: kill}
expect:
  exit-code: 137
  tasks: {orders: killed}
  consumers:
    orders: {lost: 300, redelivered: 380}
variants: null
