name: "spring-boot 7779: the whole await is spent on an idle pool"
description: >-
  Nothing cancels an entry that was scheduled in code, so the 20 s await outlasts a 19 s grace. An
  annotated cron is cancelled first. The report is older than Boot 2.3, the oldest that is modelled.
spring: {boot: "2.3"}
platform: {kind: process, grace: 19s}
beans:
  taskScheduler:
    type: ThreadPoolTaskScheduler
    pool-size: 10
    wait-for-tasks-to-complete-on-shutdown: true
    await-termination-period: 20s
tasks:
  hourly: {once: 1h, takes: 1s}
stop: {at: 1m}
expect:
  exit-code: 137
  tasks: {hourly: dropped}
variants:
  as an annotated cron:
    tasks.hourly: {once: null, cron: "@hourly"}
    expect: {exit-code: 143, exit-within: 0, tasks: {hourly: idle}}
