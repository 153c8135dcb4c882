name: kafka, a listener container that commits after processing, under SIGKILL
description: The only fix that survives SIGKILL. It loses nothing and repeats at most one poll.
extends: 6-listener-container.yaml
stop: {signal: kill}
expect:
  exit-code: 137
  tasks: {orders: killed}
  consumers:
    orders: {lost: 0, redelivered: 20}
