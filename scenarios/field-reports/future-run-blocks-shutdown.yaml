name: "spring-framework 26719: a future cron run blocks the shutdown"
description: >-
  A cron's next run is a delayed one-shot, written here as `once`. A shutdown() called by hand keeps
  it, and the await blocks until 02:00, unless the policy drops delayed tasks.
spring: {boot: "2.4"}
platform: {kind: process}
beans:
  timer: {type: ScheduledThreadPoolExecutor, on-destroy: [shutdown, {await: 3h}]}
tasks:
  nightly: {once: 2h, executor: timer, takes: 1s}
stop: {at: 1m}
expect:
  tasks: {nightly: completed}
variants:
  delayed tasks dropped:
    beans.timer.execute-existing-delayed-tasks: false
    expect: {exit-within: 0, tasks: {nightly: dropped}}
