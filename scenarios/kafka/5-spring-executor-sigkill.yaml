name: kafka, a Spring executor that waits, under SIGKILL
description: Spring has no say under SIGKILL, so the committed part of the queue is lost.
extends: 5-spring-executor.yaml
stop: {signal: kill}
expect:
  exit-code: 137
  tasks: {orders: killed}
  consumers:
    orders: {lost: 300, redelivered: 380}
