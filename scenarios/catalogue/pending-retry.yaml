name: catalogue, a pending retry
description: >-
  The published `docker stop -t 30`: a task has 2.18 s left and a retry is due in 60 s. The task
  completes, the retry is dropped, and the process exits 2.65 s after SIGTERM.
spring:
  boot: "4.0"
  exit-takes: 470ms
  properties:
    spring.task.scheduling.pool.size: 4
    spring.task.scheduling.shutdown.await-termination: true
    spring.task.scheduling.shutdown.await-termination-period: 20s
platform: {kind: docker, grace: 30s}
beans:
  taskScheduler: {execute-existing-delayed-tasks: false}
tasks:
  reindex: {fixed-delay: 30m, initial-delay: 1m, takes: 47.78s, cost: a partial index}
  # Its third attempt ends a second before the stop.
  solr-retry: {once: 14s, takes: 200ms, fails: always, retry: {delays: [30s, 60s, 61s]}}
stop: {at: 105.6s}
expect:
  exit-code: 143
  exit-within: 3s
  tasks: {reindex: completed, solr-retry: dropped}
