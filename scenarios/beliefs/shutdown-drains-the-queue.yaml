name: "wrong: shutdown() in @PreDestroy lets the queue drain"
description: >-
  shutdown() returns at once, and the JVM halts under the pool. The belief holds with an await after it.
spring: {boot: "3.5"}
beans:
  workers: {type: ThreadPoolExecutor, core-pool-size: 2, on-destroy: [shutdown]}
tasks:
  work: {submit: {count: 10}, executor: workers, takes: 2s}
stop: {at: 1s}
expect:
  exit-code: 143
  tasks:
    work: {outcome: killed, runs: 2, dropped: 8}
variants:
  holds with an await:
    beans.workers.on-destroy: [shutdown, {await: 20s}]
    expect.tasks.work: {outcome: completed, runs: 10, dropped: 0}
