name: kafka, @PreDestroy without an await, under SIGKILL
description: No @PreDestroy runs under SIGKILL, so the committed part of the queue is lost.
extends: 3-pre-destroy.yaml
stop: {signal: kill}
expect:
  exit-code: 137
  tasks: {orders: killed}
  consumers:
    orders: {lost: 300, redelivered: 380}
