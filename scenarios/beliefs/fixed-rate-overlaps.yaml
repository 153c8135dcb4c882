name: "wrong: fixedRate overlaps itself on a larger pool"
description: >-
  Late runs start late, back to back, however many threads are free, so the stop finds one run in
  flight. The belief holds with @Async and on virtual threads, where it finds two.
spring:
  boot: "3.5"
  properties: {spring.task.scheduling.pool.size: 4}
tasks:
  job: {fixed-rate: 10s, takes: 15s}
stop: {at: 22s}
expect:
  tasks:
    job: {runs: 1, overlap-at-most: 1}
variants:
  holds with @Async:
    tasks.job.async: applicationTaskExecutor
    expect.tasks.job: {runs: 2, overlap-at-most: 2}
  holds on virtual threads:
    spring.threads.virtual.enabled: true
    expect.tasks.job: {runs: 2, overlap-at-most: 2}
