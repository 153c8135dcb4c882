name: 100 one-second jobs on one thread
description: >-
  Stopped during the eleventh job. shutdown() alone does not wait, shutdownNow() interrupts that job
  and drops the other 89, and a 5 s await gets five more done before the JVM halts.
spring: {boot: "3.5"}
platform: {kind: process}
beans:
  worker: {type: ThreadPoolExecutor, on-destroy: [shutdown]}
tasks:
  jobs: {submit: {count: 100}, executor: worker, takes: 1s}
stop: {at: 10.5s}
history: true
expect:
  exit-code: 143
  exit-within: 0
  tasks:
    jobs: {outcome: killed, runs: 11, dropped: 89}
variants:
  shutdownNow:
    beans.worker.on-destroy: [shutdown-now]
    expect.tasks.jobs.outcome: interrupted
  a 5s await:
    beans.worker.on-destroy: [shutdown, {await: 5s}]
    expect.exit-within: 5s
    expect.tasks.jobs: {runs: 16, dropped: 84}
  an await that is long enough:
    beans.worker.on-destroy: [shutdown, {await: 2m}]
    expect.exit-within: 89.5s
    expect.tasks.jobs: {outcome: completed, runs: 100, dropped: 0}
