name: "ShedLock 210: the scheduler is not a bean"
description: >-
  Nobody stops a scheduler that was created inside configureTasks, so its await never applies and the
  DataSource closes under its task. As a bean it is awaited first.
spring: {boot: "2.3", exit-takes: 3s}
platform: {kind: process}
beans:
  dataSource: {type: resource}
  scheduler: {type: ScheduledThreadPoolExecutor, core-pool-size: 20}
tasks:
  job: {fixed-delay: 1m, executor: scheduler, takes: 7s, interruptible: false, uses: [dataSource]}
stop: {at: 5s}
expect:
  tasks: {job: failed}
variants:
  as a bean:
    beans.scheduler:
      type: ThreadPoolTaskScheduler
      core-pool-size: null
      pool-size: 20
      wait-for-tasks-to-complete-on-shutdown: true
      await-termination-period: 60s
    expect.tasks.job: completed
