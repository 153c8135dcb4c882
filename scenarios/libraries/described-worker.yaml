name: a worker of a library that is not modelled
description: >-
  A job server that stops when its bean is destroyed, waits 10 s and then interrupts. The job is
  stored, so it runs again.
spring: {boot: "3.5"}
platform: {kind: kubernetes, grace: 45s}
tasks:
  thumbnails:
    consume:
      library: other
      backlog: 3
      stopped-by: pre-destroy
      shutdown-timeout: 10s
      interrupts: true
      commit: on-success
    takes: 25s
stop: {at: 5s}
expect:
  exit-code: 143
  tasks: {thumbnails: interrupted}
  consumers:
    thumbnails: {lost: 0, redelivered: 1}
variants:
  a wait as long as the job:
    tasks.thumbnails.consume.shutdown-timeout: 30s
    expect.tasks.thumbnails: completed
    expect.consumers.thumbnails: {lost: 0, redelivered: 0}
