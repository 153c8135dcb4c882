name: kafka, as it was, under SIGKILL
description: SIGKILL costs the same as kill -15 did, since nothing was done about either.
extends: 1-as-it-was.yaml
stop: {signal: kill}
expect:
  exit-code: 137
  tasks: {orders: killed}
  consumers:
    orders: {lost: 300, redelivered: 380}
