name: kafka, a flag and shutdown() in a JVM hook, under SIGKILL
description: No hook runs under SIGKILL, so the committed part of the queue is lost.
extends: 2-flag-in-a-hook.yaml
stop: {signal: kill}
expect:
  exit-code: 137
  tasks: {orders: killed}
  consumers:
    orders: {lost: 300, redelivered: 380}
