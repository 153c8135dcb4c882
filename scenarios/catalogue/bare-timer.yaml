name: catalogue, a bare JDK timer
description: >-
  One task is due in 10 s when the timer gets shutdown() and a 2 s await. By default it stays queued
  and the await runs out; with the policy off the timer terminates at once.
spring: {boot: "4.0"}
platform: {kind: process}
beans:
  timer: {type: ScheduledThreadPoolExecutor, on-destroy: [shutdown, {await: 2s}]}
tasks:
  delayed: {once: 11s, executor: timer, takes: 100ms}
stop: {at: 1s}
expect:
  exit-code: 143
  exit-within: 2s
  tasks: {delayed: dropped}
variants:
  policy off: {beans.timer.execute-existing-delayed-tasks: false, expect.exit-within: 0}
