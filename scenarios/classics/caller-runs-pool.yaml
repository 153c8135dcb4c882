name: an 8/32/500 caller-runs pool with every budget at 30 s
description: >-
  A full queue of 4 s jobs needs a minute on 32 threads. The await equals the grace, so SIGKILL ends
  it. With time enough the queue drains, but caller-runs still discards what is offered after shutdown.
spring:
  boot: "3.5"
  exit-takes: 300ms
  properties: {spring.lifecycle.timeout-per-shutdown-phase: 30s}
platform: {kind: kubernetes, grace: 30s}
beans:
  workers:
    type: ThreadPoolTaskExecutor
    core-pool-size: 8
    max-pool-size: 32
    queue-capacity: 500
    rejection-policy: caller-runs
    wait-for-tasks-to-complete-on-shutdown: true
    await-termination-period: 30s
tasks:
  jobs: {submit: {count: 1000, every: 10ms}, executor: workers, takes: 4s}
stop: {at: 15s}
expect:
  exit-code: 137
  tasks:
    jobs: {outcome: killed, rejected: 0}
variants:
  a longer grace alone:
    platform.grace: 35s
    expect.exit-code: 143
    waive.race: the queue is lost on either side of the race
  time for the whole queue:
    platform.grace: 80s
    beans.workers.await-termination-period: 75s
    expect: {exit-code: 143, tasks: {jobs: {outcome: dropped}}}
